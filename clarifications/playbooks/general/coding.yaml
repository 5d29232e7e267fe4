- slug: add-feature
  title: Build a feature
  description: Settles what a new feature must do, and how far to take it.
  domain: coding
  examples:
    - Add a new feature
    - Add dark mode to the app
    - Implement a search bar on the products page
    - Let users reset their password
    - Build a settings page where people can change their profile
    - We need sign-in with Google
    - Add pagination and filters to the orders list
    - Support uploading attachments
    - Implement notifications in the mobile app
    - Add a button so that customers can cancel their subscription
    - Make it possible to sort the table by date
    - Implement comments on posts
    - Add an undo option
    - Allow admins to bulk-edit records
    - Users should be able to save favourites
    - Build a referral system
    - Add autocomplete to the address field
    - Implement rate limiting
    - Add multi-currency support to checkout
    - Create an admin panel
    - Give the app an offline mode
    - Add a progress bar to the upload screen
    - Implement two-factor authentication
    - Add keyboard shortcuts
    - We want a wishlist in the shop
    - Add caching
    - Add a way for users to download their history
    - Can we get drag and drop on the board
    - Add push notifications
    - Build a shopping cart
    - Add single sign-on
    - It would be nice if people could share a link
    - Add an export button
    - Implement user roles
  questions:
    - id: feature
      header: Feature
      question: What should a user be able to do that they cannot do now?
      question_type: text
      reason: The behaviour that people see is what the work is checked against.
      ask: when_bare
    - id: finish
      header: How finished
      question: How finished should it be?
      question_type: choice
      reason: It decides how much goes into edge cases, tests and polish.
      choices:
        - id: prototype
          label: A prototype
          description: "Enough to try the idea, and not for release."
          aliases: [proof of concept, quick prototype]
        - id: minimal
          label: The smallest version that can ship
          description: "The main path, with tests."
          aliases: [MVP]
        - {id: complete, label: Production-ready, description: "With edge cases, error states and documentation."}
        - {id: other, label: Something else, is_other: true, details_prompt: "How finished?"}
    - id: design
      header: Design
      question: Is there a design or a specification to follow?
      question_type: choice
      reason: Building to a guess is the commonest cause of rework.
      ask: always
      choices:
        - {id: given, label: "Yes, there is one", requires_details: true, details_prompt: "Where is it?"}
        - id: existing
          label: "No, match what is already there"
          description: Reuses the present look and conventions.
        - {id: propose, label: "No, propose one first", description: Nothing is built until you agree.}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should guide it?"}
    - id: rollout
      header: Rollout
      question: Who should get it at first?
      question_type: choice
      reason: A flag or a setting has to be built in from the start.
      ask: always
      choices:
        - {id: everyone, label: Everyone}
        - {id: flag, label: "A few people, behind a feature flag"}
        - {id: opt_in, label: Those who switch it on}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
  glossary:
    feature flag: A switch that turns a feature on for some users without a new release.

- slug: fix-bug
  title: Fix a bug
  description: Settles how to reproduce a fault and what kind of fix is wanted.
  domain: coding
  examples:
    - Fix the bug
    - Fix the login error
    - Debug why the form does not submit
    - Fix the crash when saving a file
    - Find out why the total is calculated wrongly and fix it
    - This function returns the wrong result, please fix it
    - Track down the null pointer exception in the payment code
    - Fix the broken layout on mobile
    - Users get logged out at random, can you sort it out
    - Repair the failing build
    - Fix the flaky test
    - Fix the off-by-one error in pagination
    - Debug the memory leak
    - Fix the redirect loop
    - The tests are failing, make them pass
    - Fix the issue with time zones
    - Work out why the cron job fails
    - Resolve this exception in the logs
    - The dropdown closes too early, fix that
    - Figure out why emails are sent twice
    - Patch the bug in the export
    - Fix the race condition
    - The date picker shows the wrong month, fix it
    - Something is off with the discount calculation
    - CI is red, figure out why
    - Get the build green again
    - Sort out the encoding problem
    - Why does this throw a TypeError
    - Fix the signup form validation
  questions:
    - id: symptom
      header: What happens
      question: What goes wrong, and what should happen instead?
      question_type: text
      reason: An exact error message often points straight at the cause.
      ask: when_bare
    - id: reproduce
      header: Reproducing
      question: Can you make it happen again?
      question_type: choice
      reason: A fault that can be reproduced can be shown to be fixed.
      ask: always
      choices:
        - {id: always, label: "Yes, every time", requires_details: true, details_prompt: "With which steps?"}
        - {id: sometimes, label: Only sometimes}
        - {id: reported, label: "No, I have only a report or a log"}
        - {id: other, label: Something else, is_other: true, details_prompt: "When does it happen?"}
    - id: since
      header: Since when
      question: When did it start?
      question_type: choice
      reason: A recent change narrows the search to a few commits.
      ask: always
      choices:
        - {id: change, label: After a recent change or release}
        - {id: always, label: It has never worked}
        - {id: unknown, label: Nobody knows}
        - {id: other, label: Something else, is_other: true, details_prompt: "When?"}
    - id: depth
      header: Kind of fix
      question: What kind of fix do you want?
      question_type: choice
      reason: The quickest fix and the lasting one are often different changes.
      choices:
        - {id: patch, label: The smallest safe patch, aliases: [hotfix, quick fix]}
        - {id: cause, label: "Fix the root cause, with a test"}
        - {id: diagnosis, label: "Only a diagnosis, for now"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What kind?"}

- slug: write-tests
  title: Write tests
  description: Settles what to test, at which level and how thoroughly.
  domain: coding
  examples:
    - Add tests
    - Write unit tests for the payment module
    - Improve our test coverage
    - Add integration tests for the API
    - This class has no tests, write some
    - Create end-to-end tests for the sign-up flow
    - Cover the parser with test cases
    - Set up a test suite for the project
    - We need regression tests before the release
    - Write tests for the login flow
    - Test the new endpoint
    - Add Playwright tests for checkout
    - Raise coverage on the backend
    - Write pytest cases for these helpers
    - The importer is untested
    - Add load tests
    - Get coverage above 80%
    - Make sure the new code is tested
    - Add some specs for the models
  questions:
    - id: subject
      header: Subject
      question: Which code or behaviour should be tested?
      question_type: text
      reason: Tests pay off most where a fault would cost most.
      ask: when_bare
    - id: level
      header: Level
      question: Which kinds of test?
      question_type: multi_choice
      reason: They differ in speed, and in what they can catch.
      choices:
        - {id: unit, label: Unit, description: One function or class at a time., aliases: [unit tests]}
        - {id: integration, label: Integration, description: "Several parts together, with a real database."}
        - id: end_to_end
          label: End-to-end
          description: "The whole product, as a user drives it."
          aliases: [e2e, browser tests]
        - {id: other, label: Something else, is_other: true, details_prompt: "Which kind?"}
    - id: depth
      header: Depth
      question: How thorough should they be?
      question_type: choice
      reason: It says when to stop.
      ask: always
      choices:
        - {id: main, label: The main paths}
        - {id: edges, label: Edge cases and failures too}
        - {id: target, label: Up to a coverage figure, requires_details: true, details_prompt: "Which percentage?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How thorough?"}
    - id: faults
      header: If one fails
      question: What if a new test finds a bug?
      question_type: choice
      reason: Changing the code goes beyond adding tests.
      ask: always
      choices:
        - {id: report, label: "Report it, and leave the code alone"}
        - {id: fix, label: Fix it}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: refactor-code
  title: Refactor code
  description: Settles the aim of a restructuring, and what must not change.
  domain: coding
  examples:
    - Refactor this code
    - Clean up the codebase
    - Split this huge class into smaller modules
    - Simplify this function, it is too hard to read
    - Remove the duplicated logic in the controllers
    - Restructure the project so it is easier to maintain
    - Get rid of dead code and unused imports
    - Pay down the technical debt in the billing module
    - Rewrite the legacy component in a modern style
    - Convert the JavaScript code to TypeScript
    - Refactor the authentication module
    - Refactor the order service
    - Untangle this spaghetti code
    - Extract the shared logic into a library
    - Break the monolith into services
    - Modernise the old jQuery front end
    - Reorganise the folder structure of the repo
    - Make this code more readable
    - Port the service to Go
    - Tidy up the payments module
    - This file is far too long, break it up
    - This code is a mess
    - Clean up this component
    - Rename and reorganise these functions
  questions:
    - id: subject
      header: Code
      question: Which code should be restructured?
      question_type: text
      reason: A bounded change can be reviewed.
      ask: when_bare
    - id: aim
      header: Aim
      question: What should be better afterwards?
      question_type: multi_choice
      reason: Each aim leads to a different structure.
      choices:
        - {id: readable, label: Easier to read, aliases: [readability, more readable]}
        - {id: duplication, label: Less duplication}
        - {id: testable, label: Easier to test, aliases: [testability, more testable]}
        - {id: extensible, label: Ready for a coming change, requires_details: true, details_prompt: "Which change?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: interfaces
      header: Interfaces
      question: May public interfaces change?
      question_type: choice
      reason: Callers outside this code would break.
      ask: always
      choices:
        - {id: frozen, label: "No, every caller must keep working"}
        - {id: internal, label: "Yes, if the callers in this repository are updated"}
        - {id: free, label: "Yes, freely"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What may change?"}
    - id: safety
      header: Tests
      question: Do tests cover this code?
      question_type: choice
      reason: Without them nothing shows that behaviour stayed the same.
      ask: always
      choices:
        - {id: covered, label: "Yes"}
        - {id: add, label: "No, write some first"}
        - {id: without, label: "No, go ahead without"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What covers it?"}

- slug: improve-performance
  title: Make software faster
  description: Settles what is slow, and how fast is fast enough.
  domain: coding
  examples:
    - Make the app faster
    - The website loads too slowly
    - Speed up this database query
    - Optimise the performance of the API
    - Reduce the page load time
    - The search takes ten seconds, improve it
    - Our build is too slow
    - Cut the memory use of the worker
    - Profile the service and remove the bottleneck
    - Improve latency under heavy load
    - The dashboard is sluggish
    - Speed up the test suite
    - Optimise this function
    - The report page takes ages to open
    - Reduce the bundle size
    - Make the nightly job finish sooner
    - Improve the app's start-up time
    - Scrolling is laggy
    - Make search quicker
    - Our queries are getting slow
    - Optimize the database
    - Why is the site so slow
    - This endpoint takes too long to respond
    - Improve performance
    - Get our Lighthouse score up
  questions:
    - id: where
      header: What is slow
      question: Which page, action or job is slow?
      question_type: text
      reason: Only the slow part is worth changing.
      ask: when_bare
    - id: when
      header: When
      question: When is it slow?
      question_type: choice
      reason: It tells slow code from too much data or too much load.
      ask: always
      choices:
        - {id: always, label: All the time}
        - {id: data, label: With a lot of data}
        - {id: load, label: At busy times}
        - {id: recent, label: Since a recent change}
        - {id: other, label: Something else, is_other: true, details_prompt: "When?"}
    - id: target
      header: Target
      question: How fast is fast enough?
      question_type: choice
      reason: It says when to stop.
      ask: always
      choices:
        - {id: figure, label: A set figure, requires_details: true, details_prompt: "From what to what?"}
        - {id: noticeable, label: Noticeably faster than now}
        - {id: measure, label: "Measure first, and tell me what is possible"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How fast?"}
    - id: means
      header: Allowed
      question: What may be changed to get there?
      question_type: multi_choice
      reason: The larger gains cost money or freshness.
      ask: always
      choices:
        - {id: code, label: Code and queries}
        - {id: cache, label: "Caching, with slightly stale data"}
        - {id: schema, label: Indexes and the schema}
        - {id: hardware, label: More hardware}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}

- slug: upgrade-dependencies
  title: Upgrade dependencies
  description: Settles what to upgrade, how far, and what to do about breakage.
  domain: coding
  examples:
    - Update the dependencies
    - Upgrade React to the latest version
    - Bump our npm packages
    - Move the project to Python 3.13
    - Upgrade the framework to the next major release
    - Our libraries are out of date
    - Update the packages that have known vulnerabilities
    - Migrate from Django 4 to Django 5
    - Get us onto a newer version of Node
    - Upgrade Postgres to 17
    - Upgrade Angular
    - Bump the SDK version
    - Update everything in requirements.txt
    - Move us to Java 21
    - Update to the newest Next.js
    - Deal with the Dependabot alerts
    - Get off the deprecated library version
    - Bump lodash
    - Upgrade Rails
    - Update Vue
    - Get everything onto the latest versions
  questions:
    - id: which
      header: Packages
      question: "Which packages: all of them, or certain ones?"
      question_type: text
      reason: Upgrading a few at a time makes a breakage easy to trace.
      ask: when_bare
    - id: reach
      header: How far
      question: How far should versions move?
      question_type: choice
      reason: Major versions usually need changes to the code.
      choices:
        - {id: security, label: Security fixes only, aliases: [security patches]}
        - {id: minor, label: Minor versions, description: No breaking changes are expected.}
        - id: latest
          label: The latest version
          description: Including major releases.
          aliases: [newest version, latest versions]
        - {id: exact, label: A certain version, requires_details: true, details_prompt: "Which version?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How far?"}
    - id: breakage
      header: If it breaks
      question: What if an upgrade breaks something?
      question_type: choice
      reason: Adapting the code can be most of the work.
      ask: always
      choices:
        - {id: adapt, label: Adapt our code}
        - {id: hold, label: "Hold that package back, and tell me"}
        - {id: stop, label: Stop and ask}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: build-api
  title: Build an API
  description: Settles the callers, style and protection of an API or endpoint.
  domain: coding
  examples:
    - Build an API
    - Add an endpoint that returns a user's orders
    - Create a REST API for the inventory
    - Design a GraphQL API for our mobile app
    - Expose the product data through an API
    - We need a public API for partners
    - Add a route for creating and updating invoices
    - Write a backend service with CRUD endpoints
    - Create an endpoint for searching products
    - Add an API for managing teams
    - Design the API for bookings
    - Make our reports available over HTTP
    - Add a REST endpoint to cancel a subscription
    - We need an endpoint for this
    - Add webhooks to our API
  questions:
    - id: resource
      header: Purpose
      question: What should callers be able to read or do?
      question_type: text
      reason: It gives the resources and their operations.
      ask: when_bare
    - id: callers
      header: Callers
      question: Who is the API for?
      question_type: choice
      reason: An API that outsiders use needs versions and limits, and is hard to change.
      choices:
        - {id: own, label: Our own front end, aliases: [our mobile app, the mobile app, the frontend]}
        - {id: internal, label: Other internal services}
        - {id: partners, label: Partners}
        - {id: public, label: The public}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: style
      header: Style
      question: Which style?
      question_type: choice
      reason: It decides the tools on both sides.
      choices:
        - {id: existing, label: The same as our other endpoints}
        - {id: rest, label: REST, aliases: [RESTful]}
        - {id: graphql, label: GraphQL}
        - {id: grpc, label: gRPC}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which style?"}
    - id: auth
      header: Sign-in
      question: How do callers prove who they are?
      question_type: choice
      reason: Protection is hard to add once there are callers.
      choices:
        - {id: existing, label: As they already do}
        - {id: key, label: API keys}
        - {id: oauth, label: OAuth}
        - {id: open, label: They need not}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}

- slug: integrate-service
  title: Connect to another service
  description: Settles what flows between two systems, and when.
  domain: coding
  examples:
    - Integrate with Stripe
    - Connect our app to Salesforce
    - Set up a Slack integration
    - Sync our CRM with the mailing tool
    - Hook the shop up to the accounting system
    - Add a webhook that notifies the other system
    - Integrate a third-party payment provider
    - Keep the two systems in sync
    - Add PayPal to the checkout
    - Connect HubSpot with our database
    - Wire the contact form up to Zendesk
    - Send new orders to QuickBooks automatically
    - Link Jira and GitHub
    - Integrate Twilio for text messages
    - Wire up Mailchimp
    - Hook up Google Analytics
    - Add Stripe payments
  questions:
    - id: data
      header: What flows
      question: Which data or events should pass between them?
      question_type: text
      reason: Most services offer far more than is needed.
    - id: direction
      header: Direction
      question: In which direction?
      question_type: choice
      reason: With both directions, one side has to win a conflict.
      ask: always
      choices:
        - {id: in, label: From the service to us}
        - {id: out, label: From us to the service}
        - {id: both, label: Both ways}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}
    - id: timing
      header: Timing
      question: How soon must a change arrive?
      question_type: choice
      reason: It decides between webhooks and a scheduled job.
      choices:
        - {id: live, label: In real time, aliases: [realtime, instantly]}
        - {id: hourly, label: Hourly, aliases: [every hour]}
        - {id: daily, label: Daily, aliases: [nightly, every night, every day]}
        - {id: other, label: Something else, is_other: true, details_prompt: "How soon?"}
    - id: account
      header: Test account
      question: Is there a test account for the service?
      question_type: choice
      reason: Trials on a live account can charge or message real people.
      ask: always
      choices:
        - {id: sandbox, label: "Yes"}
        - {id: create, label: "No, one has to be made"}
        - {id: live, label: "No, there is only the live one"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is there?"}

- slug: change-schema
  title: Change a database schema
  description: Settles what happens to existing rows and to the running system.
  domain: coding
  examples:
    - Change the database schema
    - Add a column to the users table
    - Write a migration for the new field
    - Rename a column in the orders table
    - Create a new table for subscriptions
    - Split the address into separate fields in the database
    - Add a foreign key and an index
    - Change the type of the id column
    - Update the data model to allow several owners
    - Make the email column unique and not null
    - Add a status field to the invoices table
    - Drop the unused columns
    - Design a schema for the booking system
    - Normalise the customer tables
    - Create a migration that adds timestamps
    - Store several addresses for each customer in the database
  questions:
    - id: change
      header: Change
      question: Which tables and columns change, and how?
      question_type: text
      reason: Types and constraints are hard to alter later.
      ask: when_bare
    - id: rows
      header: Existing rows
      question: What should happen to the rows that exist?
      question_type: choice
      reason: A new rule has to hold for old data too.
      ask: always
      choices:
        - {id: empty, label: Leave new fields empty}
        - {id: default, label: Give them a default, requires_details: true, details_prompt: "Which value?"}
        - {id: backfill, label: Work the values out from other data}
        - {id: none, label: There is no data worth keeping}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}
    - id: downtime
      header: Downtime
      question: May the system pause for it?
      question_type: choice
      reason: Without a pause, the change has to be made in several compatible steps.
      choices:
        - {id: none, label: Zero downtime, aliases: [no downtime, without downtime]}
        - {id: window, label: A short maintenance window is fine}
        - {id: not_live, label: It is not live yet}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is acceptable?"}
  glossary:
    backfill: To fill a new field in the rows that already exist.
    migration: A script that takes a database from one schema to the next.

- slug: review-code
  title: Review code
  description: Settles what a review should look for, and what to do with the findings.
  domain: coding
  examples:
    - Review my code
    - Review this pull request
    - Can you look over my changes before I merge
    - Do a code review of the new branch
    - Give me feedback on this implementation
    - Check this PR for problems
    - Take a look at the diff and tell me what you think
    - Is this code any good
    - Review PR 17
    - Look at my merge request
    - Review the latest commits
    - Sanity check my patch
    - Go over the intern's code
    - Have a look at my PR
    - Is this ready to merge
  questions:
    - id: focus
      header: Focus
      question: What should the review look for?
      question_type: multi_choice
      reason: A review with a focus finds more.
      choices:
        - {id: bugs, label: Bugs, aliases: [correctness]}
        - {id: security, label: Security}
        - {id: performance, label: Performance}
        - {id: design, label: Design and readability, aliases: [readability]}
        - {id: tests, label: Missing tests}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: bar
      header: Strictness
      question: How strict should it be?
      question_type: choice
      reason: Small remarks can bury the ones that matter.
      ask: always
      choices:
        - {id: blockers, label: Only what should block a merge}
        - {id: worthwhile, label: Anything worth changing}
        - {id: all, label: "Everything, including style"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How strict?"}
    - id: outcome
      header: Findings
      question: What should happen with the findings?
      question_type: choice
      reason: Comments on a pull request are seen by others.
      ask: always
      choices:
        - {id: tell, label: Tell only me}
        - {id: comment, label: Post them as comments}
        - {id: fix, label: Fix them}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: check-security
  title: Check security
  description: Settles the reach of a security check, and what may be touched.
  domain: coding
  examples:
    - Do a security audit
    - Check the app for vulnerabilities
    - Make our website more secure
    - Harden the server
    - Look for SQL injection and XSS holes
    - Is our login secure
    - Scan the repository for leaked secrets
    - Run a penetration test on the API
    - Review our cloud setup for security risks
    - Audit our permissions and access controls
    - Check whether the new CVE affects us
    - Secure the admin endpoints
    - Do a security review before launch
    - Find the weak spots an attacker could use
    - Prepare us for the SOC 2 audit
    - Are we vulnerable
    - Lock down the API
    - Check for security holes
  questions:
    - id: parts
      header: Parts
      question: What should be checked?
      question_type: multi_choice
      reason: Each part needs its own tools and access.
      ask: always
      choices:
        - {id: code, label: Our code}
        - {id: dependencies, label: Dependencies}
        - {id: infrastructure, label: Servers and cloud settings}
        - {id: access, label: "Accounts, permissions and secrets"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: method
      header: Method
      question: May a running system be probed?
      question_type: choice
      reason: Probing can disturb it, and needs its owner's consent.
      ask: always
      choices:
        - {id: read, label: "No, only read code and settings"}
        - {id: test, label: "Yes, a test copy"}
        - {id: live, label: "Yes, the live system, and I may authorise that"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is allowed?"}
    - id: outcome
      header: Outcome
      question: What do you want at the end?
      question_type: choice
      reason: Fixes to security can lock people out.
      ask: always
      choices:
        - {id: report, label: "Findings, by severity"}
        - {id: fixes, label: "Findings, with the serious ones fixed"}
        - {id: evidence, label: Evidence for an audit, requires_details: true, details_prompt: "Which standard?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}

- slug: write-documentation
  title: Write documentation
  description: Settles who the documentation is for and what kind it is.
  domain: coding
  examples:
    - Write documentation
    - Document this code
    - Write a README for the project
    - Update the API docs
    - Add docstrings and comments to the module
    - Create a user guide for the new feature
    - Write a runbook for the on-call team
    - Write a tutorial on setting up the tool
    - Document our internal process
    - Write a help centre article
    - Document the deployment steps
    - Write docs for the SDK
    - The wiki is out of date, refresh it
    - Write an FAQ
    - Write setup instructions for developers
    - Create a standard operating procedure for returns
    - Document the architecture
    - The docs need updating
    - Write up how this works for the team
    - Write a how-to for the new tool
  questions:
    - id: subject
      header: Subject
      question: What should be documented?
      question_type: text
      reason: One subject a page keeps it easy to find.
      ask: when_bare
    - id: readers
      header: Readers
      question: Who is it for?
      question_type: choice
      reason: It decides what can be taken as known.
      choices:
        - {id: users, label: End users, aliases: [users, customers]}
        - {id: developers, label: Developers}
        - {id: newcomers, label: New colleagues, aliases: [new hires, newcomers]}
        - {id: operators, label: Operators, aliases: [the on-call team]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: kind
      header: Kind
      question: Which kind of documentation?
      question_type: choice
      reason: Learning, doing and looking up need different texts.
      choices:
        - {id: start, label: A quick start, aliases: [README, getting started guide]}
        - {id: steps, label: Step-by-step instructions, aliases: [tutorial, runbook, how-to guide, user guide]}
        - {id: reference, label: A reference, aliases: [API docs, API reference]}
        - {id: comments, label: Comments in the code, aliases: [docstrings]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which kind?"}

- slug: write-script
  title: Automate a task
  description: Settles how a script or an automation runs, and what it does on failure.
  domain: coding
  examples:
    - Write a script
    - Automate this process
    - Write a Python script that renames the photos
    - Automate the weekly invoice reminders
    - Build a bot that posts the results every morning
    - Write a scraper for the product prices
    - Create a small tool to process these spreadsheets
    - I do this by hand every day, can it be automated
    - Automate sending the timesheets
    - Script the server setup
    - Write a cron job that archives old orders
    - Make a macro for this sheet
    - Write a program to convert these files
    - Scrape the listings from this site
    - Automate our onboarding emails
  questions:
    - id: task
      header: Task
      question: What goes in, and what should come out?
      question_type: text
      reason: One real example settles most details.
      ask: when_bare
    - id: language
      header: Language
      question: What should it be written in?
      question_type: choice
      reason: Someone has to be able to run and maintain it.
      choices:
        - {id: python, label: Python}
        - {id: shell, label: Bash}
        - {id: javascript, label: JavaScript, aliases: [Node]}
        - {id: any, label: Whatever suits it best}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which language or tool?"}
    - id: trigger
      header: Runs
      question: How is it started?
      question_type: choice
      reason: An unattended run needs a place to run, and logs.
      ask: always
      choices:
        - {id: once, label: "By hand, once"}
        - {id: demand, label: "By hand, again and again"}
        - {id: schedule, label: On a schedule, requires_details: true, details_prompt: "How often?"}
        - {id: event, label: When something happens, requires_details: true, details_prompt: "What?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "How?"}
    - id: failure
      header: On failure
      question: What if one item fails?
      question_type: choice
      reason: Half-finished work can be worse than none.
      ask: always
      choices:
        - {id: stop, label: Stop at once}
        - {id: skip, label: "Skip it, and list it at the end"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: design-page
  title: Design a page or a site
  description: Settles the purpose, look and finish of a web page or a screen.
  domain: coding
  examples:
    - Build me a website
    - Design a landing page for our product
    - Redesign the home page
    - Make the interface look better
    - Create a mockup of the onboarding screens
    - I need a portfolio site
    - Improve the look and feel of the app
    - Give the pricing page a more modern design
    - Design the checkout screen
    - Our site looks old-fashioned
    - Make a wireframe for the app
    - Refresh the UI
    - Build a landing page for the event
    - Make the site work well on phones
  questions:
    - id: action
      header: Purpose
      question: What is the one thing that a visitor should do there?
      question_type: text
      reason: The layout is built around it.
    - id: look
      header: Look
      question: What should it look like?
      question_type: choice
      reason: An example says more than adjectives do.
      ask: always
      choices:
        - {id: brand, label: Our existing brand}
        - {id: example, label: Like a site that I admire, requires_details: true, details_prompt: "Which one?"}
        - {id: options, label: Show me a few directions}
        - {id: other, label: Something else, is_other: true, details_prompt: "What look?"}
    - id: finish
      header: Deliverable
      question: What do you want to get?
      question_type: choice
      reason: A sketch is quick to change, and a built page is not.
      choices:
        - {id: wireframe, label: A wireframe, aliases: [wireframes]}
        - {id: mockup, label: A mockup, aliases: [mock-up]}
        - {id: code, label: Working code}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
