- slug: make-report
  title: Prepare a report from data
  description: Settles the period, readers and form of a report.
  domain: data
  examples:
    - Make a report
    - Prepare the monthly sales report
    - Pull the numbers for last quarter
    - Generate a report on support tickets
    - I need a revenue breakdown by region
    - Put together the KPIs for the board
    - Give me a weekly report of sign-ups
    - How did we do on sales this month
    - Create a financial report of our spending
    - Report on last month's churn
    - Run the usual weekly numbers
    - Get me the sales figures by product
    - Create a report on ad performance
    - Compile the quarterly results
    - How many new users did we get last week
    - Build a headcount report
    - Prepare the profit and loss statement
    - Write the annual report
    - I need the Q3 numbers
    - Put together some figures for the exec meeting
    - How are sales doing
    - Send me the stats for last week
    - Do the month-end report
  questions:
    - id: measures
      header: Figures
      question: Which figures should it show, and from which source?
      question_type: text
      reason: The same word, such as revenue, is often counted in several ways.
      ask: when_bare
    - id: period
      header: Period
      question: Which period should it cover?
      question_type: choice
      reason: Figures can be compared only over whole periods.
      choices:
        - {id: week, label: Last week}
        - {id: month, label: Last month}
        - {id: quarter, label: Last quarter}
        - {id: year, label: The year to date, aliases: [this year]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which period?"}
    - id: readers
      header: Readers
      question: Who is it for?
      question_type: choice
      reason: It sets the level of detail.
      choices:
        - {id: team, label: My team, aliases: [the team]}
        - {id: leadership, label: Leadership, aliases: [the board, management, executives]}
        - {id: client, label: A client, aliases: [clients, investors]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: format
      header: Format
      question: Which format should it be in?
      question_type: choice
      reason: A spreadsheet can be explored, and a document explains.
      choices:
        - {id: document, label: A short document, aliases: [PDF]}
        - {id: spreadsheet, label: A spreadsheet, aliases: [Excel]}
        - {id: slides, label: Slides}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which format?"}

- slug: build-dashboard
  title: Build a dashboard
  description: Settles what a dashboard shows, to whom and how fresh.
  domain: data
  examples:
    - Build a dashboard
    - Create a sales dashboard
    - I want to see our key metrics in one place
    - Set up a Grafana dashboard for the team
    - Make a live view of orders and revenue
    - Build a KPI tracker for management
    - We need a dashboard to track marketing performance
    - Make a dashboard of server health
    - Put our funnel metrics on a dashboard
    - Create a Power BI dashboard for finance
    - An executive dashboard, please
    - Set up a screen with the live ticket counts
  questions:
    - id: measures
      header: Figures
      question: Which few figures matter most, and where do they come from?
      question_type: text
      reason: A dashboard that shows everything is read by nobody.
    - id: viewers
      header: Viewers
      question: Who is it for?
      question_type: choice
      reason: It decides the detail, and who may see the data.
      choices:
        - {id: team, label: My team, aliases: [the team]}
        - {id: leadership, label: Leadership, aliases: [management, executives, the board]}
        - {id: customers, label: Customers}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: freshness
      header: Freshness
      question: How fresh must the data be?
      question_type: choice
      reason: Live data costs far more to provide.
      choices:
        - {id: live, label: Real-time, aliases: [realtime]}
        - {id: daily, label: Updated daily}
        - {id: weekly, label: Updated weekly}
        - {id: other, label: Something else, is_other: true, details_prompt: "How fresh?"}
    - id: tool
      header: Tool
      question: Which tool?
      question_type: choice
      reason: People open the tool that they already use.
      choices:
        - {id: power_bi, label: Power BI}
        - {id: tableau, label: Tableau}
        - {id: grafana, label: Grafana}
        - {id: spreadsheet, label: Whichever spreadsheet we use}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which tool?"}

- slug: clean-data
  title: Clean up data
  description: Settles what counts as wrong in a list or table, and what happens to it.
  domain: data
  examples:
    - Clean up the data
    - Clean up the customer list
    - Remove duplicates from the contacts
    - Fix the messy spreadsheet
    - Standardise the addresses and phone numbers
    - Deduplicate the CRM records
    - Deal with the missing values in the dataset
    - Tidy up our mailing list
    - The product catalogue is full of inconsistent entries
    - Merge duplicate accounts
    - Dedupe the leads
    - Clean this CSV
    - Normalise the country names in the sheet
    - Weed out the invalid email addresses
    - Scrub the supplier records
    - Fix the date formats in this table
    - Our CRM data is a mess
    - Our contact database is full of dupes
    - Sort out this spreadsheet
    - Get rid of the junk records
  questions:
    - id: faults
      header: Faults
      question: What is wrong with it?
      question_type: multi_choice
      reason: Each fault has its own remedy.
      choices:
        - {id: duplicates, label: Duplicates, aliases: [deduplicate, dedupe]}
        - {id: formats, label: Inconsistent formats}
        - {id: missing, label: Missing values}
        - {id: outdated, label: Outdated entries}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: doubt
      header: In doubt
      question: What should happen to a record that cannot be put right for certain?
      question_type: choice
      reason: Two people can share a name, and a wrong merge is hard to undo.
      ask: always
      choices:
        - {id: flag, label: Flag it for me}
        - {id: aside, label: Move it to a separate list}
        - {id: drop, label: Remove it}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}
    - id: original
      header: Original
      question: May the original be changed?
      question_type: choice
      reason: A copy lets you compare before you rely on it.
      ask: always
      choices:
        - {id: copy, label: "No, work on a copy"}
        - {id: backup, label: "Yes, after a backup"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is allowed?"}

- slug: export-data
  title: Export data
  description: Settles which records leave a system, and in which form.
  domain: data
  examples:
    - Export the data
    - Export all customers to CSV
    - Download the orders as a spreadsheet
    - Get me a dump of the user table
    - Extract last year's transactions for the accountant
    - Pull a list of our subscribers out of the CRM
    - Send me the records in Excel
    - Export the tickets
    - Export last month's invoices
    - Dump the logs table to JSON
    - Give me a CSV of all active users
    - Get the contacts out of Salesforce
    - Export this user's personal data
    - Get me a list of all our customers
    - Pull the data into a sheet
    - Send the orders to finance as a file
  questions:
    - id: records
      header: Records
      question: Which records?
      question_type: choice
      reason: A narrow export is quicker, and exposes less.
      ask: always
      choices:
        - {id: all, label: All of them}
        - {id: period, label: Those from a certain period, requires_details: true, details_prompt: "Which period?"}
        - {id: filter, label: Those that meet a condition, requires_details: true, details_prompt: "Which condition?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which?"}
    - id: format
      header: Format
      question: Which format should it be in?
      question_type: choice
      reason: It depends on what will open it.
      choices:
        - {id: csv, label: CSV}
        - {id: excel, label: A spreadsheet, aliases: [Excel, xlsx]}
        - {id: json, label: JSON}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which format?"}
    - id: personal
      header: Personal data
      question: What about personal data in it?
      question_type: choice
      reason: An export is outside the system's own access rules.
      ask: always
      choices:
        - {id: omit, label: Leave it out}
        - {id: mask, label: Mask it}
        - {id: keep, label: "Keep it, since the recipient may see it"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: import-data
  title: Import or move data
  description: Settles how records enter a system, and what happens on a clash.
  domain: data
  examples:
    - Import the data
    - Import this spreadsheet into the CRM
    - Load the CSV into the database
    - Migrate our customers to the new system
    - Upload the product list in bulk
    - Move the records from MySQL to Postgres
    - Bring the old tickets over to the new help desk
    - Build a pipeline that loads the data into the warehouse
    - Import the contacts
    - Load these products into the shop
    - Put these leads into Salesforce
    - Transfer the data from the old CRM
    - Ingest the partner's feed
    - Import the bank transactions
    - Migrate the data to the new database
    - Get these leads into HubSpot
    - Upload this spreadsheet
    - Move everything from Trello to Jira
  questions:
    - id: route
      header: From and to
      question: Where is the data now, and where should it go?
      question_type: text
      reason: The fields of the two have to be matched.
      ask: when_bare
    - id: clash
      header: If it exists
      question: What if a record already exists?
      question_type: choice
      reason: The wrong choice overwrites good data or doubles it.
      ask: always
      choices:
        - {id: skip, label: Keep the existing one}
        - {id: update, label: Update it}
        - {id: review, label: List it for me to decide}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}
    - id: invalid
      header: Bad rows
      question: What if some rows are invalid?
      question_type: choice
      reason: A partial import is hard to repeat.
      ask: always
      choices:
        - {id: abort, label: Import nothing}
        - {id: report, label: "Import the rest, and list them"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}
    - id: repeat
      header: How often
      question: Is this once, or regular?
      question_type: choice
      reason: A regular import needs a schedule and alerts.
      choices:
        - {id: once, label: Just once, aliases: [one-off]}
        - {id: daily, label: Every day, aliases: [daily, nightly]}
        - {id: change, label: Whenever the source changes}
        - {id: other, label: Something else, is_other: true, details_prompt: "How often?"}

- slug: analyse-data
  title: Analyse data
  description: Settles the question that an analysis should answer.
  domain: data
  examples:
    - Analyse this data
    - Find out why churn went up
    - Look for trends in our sales figures
    - What do the survey results tell us
    - Analyse the results of the A/B test
    - Segment our customers by behaviour
    - Why did conversions drop last week
    - Find insights in this dataset
    - Do a sentiment analysis of the customer reviews
    - Analyse our website traffic
    - Work out which campaigns perform best
    - Dig into the retention numbers
    - See if there is a correlation between price and returns
    - Compare this quarter's figures with the last
    - Spot anomalies in the transactions
    - Do a cohort analysis
    - Which products are most profitable
    - Figure out which channel performs best
    - Why are sign-ups down
    - Crunch these numbers
    - Look at the usage data and tell me what stands out
  questions:
    - id: decision
      header: Decision
      question: Which decision should the analysis help you make?
      question_type: text
      reason: It tells a useful finding from a merely interesting one.
    - id: source
      header: Data
      question: Where is the data?
      question_type: choice
      reason: Getting at it is often most of the work.
      ask: always
      choices:
        - {id: file, label: In a file that I will provide}
        - {id: system, label: In one of our systems, requires_details: true, details_prompt: "Which?"}
        - {id: collect, label: It still has to be collected}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
    - id: depth
      header: Depth
      question: How deep should it go?
      question_type: choice
      reason: A pattern is quick to find, and its cause is not.
      choices:
        - {id: look, label: A quick look, description: The main figures and anything odd.}
        - {id: causes, label: A search for causes, description: Broken down by segment and over time.}
        - {id: rigorous, label: A statistical test, description: With its method and uncertainty.}
        - {id: other, label: Something else, is_other: true, details_prompt: "How deep?"}

- slug: make-forecast
  title: Make a forecast or a budget
  description: Settles the horizon and assumptions of a forecast or a budget.
  domain: data
  examples:
    - Forecast next year's revenue
    - Make a budget
    - Build a financial model
    - Predict demand for the next quarter
    - Project our cash flow
    - Plan the marketing budget
    - Estimate how long our runway is
    - Help me create a monthly budget plan
    - Forecast sales
    - Draw up next year's budget
    - How many orders should we expect in the summer
    - Project headcount costs
    - Create a budget for the department
    - Model what happens if we raise prices
  questions:
    - id: horizon
      header: Horizon
      question: How far ahead should it look?
      question_type: choice
      reason: The further ahead, the wider the error.
      choices:
        - {id: month, label: Next month}
        - {id: quarter, label: Next quarter}
        - {id: year, label: Next year}
        - {id: years, label: Three to five years}
        - {id: other, label: Something else, is_other: true, details_prompt: "How far?"}
    - id: basis
      header: Basis
      question: What should it be based on?
      question_type: choice
      reason: Past figures predict, and targets only plan.
      ask: always
      choices:
        - {id: history, label: Past figures, requires_details: true, details_prompt: "Where are they?"}
        - {id: targets, label: Targets that are already set}
        - {id: assumptions, label: "Assumptions, since there is no history"}
        - {id: other, label: Something else, is_other: true, details_prompt: "On what?"}
    - id: scenarios
      header: Scenarios
      question: One figure, or a range?
      question_type: choice
      reason: A single figure hides how unsure it is.
      ask: always
      choices:
        - {id: single, label: One best estimate}
        - {id: range, label: "Low, expected and high"}
        - {id: model, label: A model whose assumptions I can change}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}

- slug: make-chart
  title: Make a chart
  description: Settles what a chart should show, and where it will be seen.
  domain: data
  examples:
    - Make a chart
    - Plot the sales by month
    - Visualise this data
    - Draw a graph of user growth
    - Turn these numbers into a bar chart
    - Create a visualisation of the survey answers
    - Chart revenue over time
    - Graph the response times
    - Plot a histogram of order values
    - Show this as a pie chart
    - Make an infographic from these statistics
  questions:
    - id: point
      header: Point
      question: What should it show?
      question_type: choice
      reason: The point decides the kind of chart.
      choices:
        - {id: trend, label: A trend, aliases: [over time, by month, line chart]}
        - {id: comparison, label: A comparison, aliases: [bar chart]}
        - {id: shares, label: Shares of a whole, aliases: [pie chart]}
        - {id: relation, label: How two things relate, aliases: [scatter plot]}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: place
      header: Shown in
      question: Where will it be seen?
      question_type: choice
      reason: A slide needs less detail and larger type than a page.
      ask: always
      choices:
        - {id: slide, label: On a slide}
        - {id: document, label: In a document}
        - {id: web, label: "On a web page, interactive"}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}

- slug: write-query
  title: Write a query
  description: Settles the database and the tables that a query is for.
  domain: data
  examples:
    - Write a SQL query
    - Write a query to find our top customers
    - I need SQL that joins orders and users
    - Query the database for inactive accounts
    - Get the number of orders per day with SQL
    - Help me with a SELECT statement
    - SQL to count users by country
    - Write a query for overdue invoices
    - Give me the SQL for a running total
    - Build a BigQuery query for retention
  questions:
    - id: result
      header: Result
      question: What should one row of the result hold?
      question_type: text
      reason: It decides the joins and the grouping.
      ask: when_bare
    - id: database
      header: Database
      question: Which database?
      question_type: choice
      reason: Dates and limits are written differently in each.
      choices:
        - {id: postgresql, label: PostgreSQL, aliases: [Postgres]}
        - {id: mysql, label: MySQL}
        - {id: sql_server, label: SQL Server}
        - {id: bigquery, label: BigQuery}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which database?"}
    - id: tables
      header: Tables
      question: Where are the tables described?
      question_type: choice
      reason: A query on guessed column names does not run.
      ask: always
      choices:
        - {id: given, label: I will describe them, requires_details: true, details_prompt: "Which tables and columns?"}
        - {id: inspect, label: Look at the database itself}
        - {id: code, label: In the project's code}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
