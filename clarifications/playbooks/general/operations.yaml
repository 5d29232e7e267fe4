- slug: deploy
  title: Deploy a release
  description: Settles what goes where, when, and what happens if it fails.
  domain: operations
  examples:
    - Deploy the app
    - Deploy to production
    - Ship the new version
    - Push the latest build to staging
    - Release version 2.4
    - Roll out the update to customers
    - Put the site live
    - Deploy the service to Kubernetes
    - Can you get this branch onto the server
    - Publish the new release
    - Deploy the backend
    - Deploy my changes
    - Push this to prod
    - Release the mobile app
    - Promote the build to production
    - Cut a release
    - Go live with the new checkout
    - Ship the fix today
    - Roll out the new pricing service
    - Get the hotfix out to prod
    - Push it live
    - Send this build out
    - Release it
    - Get the new version out
    - Redeploy the worker
  questions:
    - id: environment
      header: Environment
      question: Which environment should it be deployed to?
      question_type: choice
      reason: A mistake in production reaches real users.
      choices:
        - {id: development, label: Development, aliases: [dev]}
        - {id: staging, label: Staging}
        - {id: production, label: Production, aliases: [prod]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which environment?"}
    - id: version
      header: Version
      question: Which version?
      question_type: choice
      reason: The newest code is not always what was tested.
      ask: always
      choices:
        - {id: main, label: The head of the main branch}
        - {id: staged, label: What is on staging now}
        - {id: named, label: "A certain tag, branch or commit", requires_details: true, details_prompt: "Which?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which?"}
    - id: timing
      header: When
      question: When should it go out?
      question_type: choice
      reason: Someone should be there to watch it.
      choices:
        - {id: now, label: Right now, aliases: [immediately, right away]}
        - {id: quiet, label: In the next quiet period}
        - {id: set, label: At a set time, requires_details: true, details_prompt: "When?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "When?"}
    - id: failure
      header: If it fails
      question: What if the checks fail afterwards?
      question_type: choice
      reason: There is no time to ask once users are affected.
      ask: always
      choices:
        - {id: rollback, label: Roll back at once}
        - {id: ask, label: Stop and ask me}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: roll-back
  title: Roll back a release
  description: Settles which version to return to, and what happens to newer data.
  domain: operations
  examples:
    - Roll back the deployment
    - Revert the last release
    - Go back to the previous version
    - Undo yesterday's deploy
    - The new release is broken, roll it back
    - Roll back production
    - Back out the change we shipped this morning
    - Put the old version back
    - Roll back
    - Roll back the API to the last good build
    - Revert the deploy
    - Undo the last rollout
    - Pull the update, it is causing errors
    - Rollback the migration
    - Undo the last deploy
    - Revert it
    - Go back to how it was before the release
  questions:
    - id: environment
      header: Environment
      question: Which environment should be rolled back?
      question_type: choice
      reason: Only the one at fault should change.
      choices:
        - {id: production, label: Production, aliases: [prod]}
        - {id: staging, label: Staging}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which environment?"}
    - id: version
      header: Back to
      question: Which version should it go back to?
      question_type: choice
      reason: The previous release may have the fault too.
      choices:
        - {id: previous, label: The previous release, aliases: [previous version]}
        - {id: named, label: A certain version, requires_details: true, details_prompt: "Which?"}
        - {id: find, label: The last one without the fault}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which?"}
    - id: data
      header: Database
      question: Did the release change the database?
      question_type: choice
      reason: Old code may not run on a new schema, and reversing a migration can lose data.
      ask: always
      choices:
        - {id: "no", label: "No"}
        - {id: keep, label: "Yes, and those changes must stay"}
        - {id: reverse, label: "Yes, reverse them too"}
        - {id: check, label: "Find out, and tell me first"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What changed?"}

- slug: handle-incident
  title: Handle an incident
  description: Settles how bad an outage is, and what may be done about it.
  domain: operations
  examples:
    - The site is down
    - We have an outage
    - Production is throwing 500 errors
    - Customers cannot check out, this is urgent
    - Investigate the spike in errors
    - The database is not responding
    - An alert is firing for the payment service
    - The API keeps timing out since this morning
    - Handle the incident
    - Our servers went offline
    - Prod is down
    - Nobody can log in
    - Everything is returning 502
    - Orders have stopped coming through
    - We are getting paged, find out what is going on
    - The app is unreachable for customers
    - Error rates shot up in the last ten minutes
    - Payments are failing for everyone
    - The server crashed
    - Something is wrong in production
    - Emails have stopped going out
    - Checkout is down
  questions:
    - id: impact
      header: Impact
      question: Who is affected?
      question_type: choice
      reason: It sets the severity, and who must be woken.
      ask: always
      choices:
        - {id: all, label: All users}
        - {id: some, label: "Some users, or one feature"}
        - {id: internal, label: Only our own staff}
        - {id: nobody, label: Nobody yet}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}
    - id: change
      header: Before it
      question: Did anything change just before?
      question_type: choice
      reason: Most incidents follow a change.
      ask: always
      choices:
        - {id: release, label: A release}
        - {id: settings, label: Settings or infrastructure}
        - {id: traffic, label: A rise in traffic}
        - {id: unknown, label: Nothing that we know of}
        - {id: other, label: Something else, is_other: true, details_prompt: "What changed?"}
    - id: authority
      header: Allowed
      question: What may be done without asking again?
      question_type: choice
      reason: A restart or a rollback can help, and can also destroy evidence.
      ask: always
      choices:
        - {id: look, label: Only investigate}
        - {id: reversible, label: "Steps that can be undone, such as a restart or a rollback"}
        - {id: restore, label: Whatever restores the service}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is allowed?"}
    - id: updates
      header: Updates
      question: Who should be kept informed?
      question_type: multi_choice
      reason: People who hear nothing start their own repairs.
      required: false
      ask: always
      choices:
        - {id: team, label: The team on call}
        - {id: management, label: Management}
        - {id: customers, label: "Customers, on the status page"}
        - {id: other, label: Something else, is_other: true, details_prompt: "Who?"}

- slug: grant-access
  title: Give someone access
  description: Settles who gets which access, for how long and on whose word.
  domain: operations
  examples:
    - Give Sam access
    - Grant the new contractor access to the repository
    - Add Priya to the admin group
    - I need access to the production database
    - Set up an account for our new colleague
    - Share the drive with the marketing team
    - Give the intern permission to view the dashboard
    - Invite her to our GitHub organisation
    - Request VPN access
    - Give Lee access to AWS
    - Add the contractor to our Slack workspace
    - Make Jo an admin
    - Let the auditors see the billing system
    - Create a login for the new analyst
    - Grant read permissions on the bucket
    - Get me into the analytics tool
    - Add the new intern to Jira
    - Kim needs to be able to see the finance folder
    - Get Noor onto the VPN
    - Let the agency into our ads account
    - Share the document with legal
  questions:
    - id: who
      header: Who and what
      question: Who needs access, and to which system?
      question_type: text
      reason: An exact account name keeps it from going to a namesake.
      ask: when_bare
    - id: level
      header: Level
      question: Which level of access?
      question_type: choice
      reason: The least that does the job is the safest.
      choices:
        - {id: read, label: Read-only, aliases: [read access, view-only]}
        - {id: write, label: Read and write, aliases: [write access, edit access]}
        - {id: admin, label: Administrator, aliases: [admin access, admin rights]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which level?"}
    - id: period
      header: Period
      question: For how long?
      question_type: choice
      reason: Access with no end date tends to be forgotten.
      choices:
        - {id: day, label: One day}
        - {id: until, label: Until a date, requires_details: true, details_prompt: "Until when?"}
        - {id: role, label: As long as they have this role, aliases: [permanently]}
        - {id: other, label: Something else, is_other: true, details_prompt: "How long?"}
    - id: approval
      header: Approval
      question: Has the system's owner approved it?
      question_type: choice
      reason: An audit will ask who did.
      ask: always
      choices:
        - {id: self, label: I am the owner}
        - {id: given, label: "Yes", requires_details: true, details_prompt: "Who approved it?"}
        - {id: needed, label: "Not yet, ask them first"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is the position?"}

- slug: remove-access
  title: Take away someone's access
  description: Settles which access ends, when, and what happens to the person's data.
  domain: operations
  examples:
    - Revoke his access
    - Offboard an employee who is leaving
    - Remove the contractor from all our systems
    - Disable Maria's account
    - Take away admin rights from the old team
    - Someone left the company, shut off their logins
    - Deactivate the accounts of former staff
    - Revoke the vendor's credentials
    - Offboard Chris
    - Lock the former intern out of everything
    - Remove Pat from the GitHub organisation
    - She resigned, close her accounts
    - Suspend this user's access
    - His last day is Friday, lock him out after that
    - Cut off their access
    - Kick the old contractor off Slack
  questions:
    - id: systems
      header: Systems
      question: Which access should end?
      question_type: choice
      reason: Keys and shared passwords outlive an account.
      ask: always
      choices:
        - {id: all, label: "All of it, including keys and shared passwords"}
        - {id: some, label: Only certain systems, requires_details: true, details_prompt: "Which?"}
        - {id: admin, label: Only administrator rights}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which?"}
    - id: timing
      header: When
      question: When should it end?
      question_type: choice
      reason: Too early stops their handover, and too late is a risk.
      choices:
        - {id: now, label: Immediately, aliases: [right now, right away]}
        - {id: date, label: On their last day, requires_details: true, details_prompt: "Which day?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "When?"}
    - id: data
      header: Their data
      question: What should happen to their files and mail?
      question_type: choice
      reason: Deleting an account often deletes what it owns.
      ask: always
      choices:
        - {id: transfer, label: Hand them to a colleague, requires_details: true, details_prompt: "To whom?"}
        - {id: archive, label: Archive them}
        - {id: leave, label: Leave them as they are}
        - {id: other, label: Something else, is_other: true, details_prompt: "What should happen?"}

- slug: plan-backups
  title: Set up backups
  description: Settles how much may be lost, and where copies are kept.
  domain: operations
  examples:
    - Set up backups
    - Back up the production database
    - We need a backup strategy
    - Schedule nightly backups of the server
    - Make sure our customer data is backed up
    - Take a snapshot of the database before the upgrade
    - Create a disaster recovery plan
    - Configure automatic backups to S3
    - Back up the database
    - Back up our Google Workspace
    - Keep offsite copies of the file server
    - Make sure we do not lose the uploads
    - Our backups need sorting out
    - Make sure the wiki gets backed up
    - Take a backup first
    - Back everything up
  questions:
    - id: subject
      header: Data
      question: Which data should be backed up?
      question_type: text
      reason: A database needs another method than files do.
      ask: when_bare
    - id: frequency
      header: How often
      question: How often?
      question_type: choice
      reason: Whatever changed since the last backup can be lost.
      choices:
        - {id: once, label: Just once, aliases: [one-off]}
        - {id: hourly, label: Hourly, aliases: [every hour]}
        - {id: daily, label: Daily, aliases: [nightly, every night, every day]}
        - {id: weekly, label: Weekly, aliases: [every week]}
        - {id: other, label: Something else, is_other: true, details_prompt: "How often?"}
    - id: place
      header: Kept in
      question: Where should the copies go to?
      question_type: choice
      reason: A copy beside the original is lost with it.
      choices:
        - {id: cloud, label: Cloud storage, aliases: [S3, the cloud]}
        - {id: server, label: Another server of ours}
        - {id: drive, label: An external drive}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
    - id: retention
      header: Kept for
      question: How long should copies be kept?
      question_type: choice
      reason: Damage is sometimes noticed weeks later.
      ask: always
      choices:
        - {id: week, label: A week}
        - {id: month, label: A month}
        - {id: year, label: A year}
        - {id: other, label: Something else, is_other: true, details_prompt: "How long?"}

- slug: restore-data
  title: Restore from a backup
  description: Settles which moment to return to, and where the data goes.
  domain: operations
  examples:
    - Restore the database from a backup
    - Recover the deleted records
    - We lost data, get it back
    - Restore last night's snapshot
    - Someone deleted the folder by accident, can you recover it
    - Bring back yesterday's version of the data
    - Restore the table I dropped
    - Recover the overwritten file from backup
    - Undelete the customer's account
    - Restore staging from the latest dump
    - Do a point-in-time recovery
    - I dropped a table by mistake
    - Get the deleted emails back
  questions:
    - id: moment
      header: Moment
      question: From which moment?
      question_type: choice
      reason: The latest backup may already hold the damage.
      ask: always
      choices:
        - {id: latest, label: The latest backup}
        - {id: before, label: Just before a certain time, requires_details: true, details_prompt: "When?"}
        - {id: find, label: Find the last good one}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which?"}
    - id: extent
      header: Extent
      question: How much should be restored?
      question_type: choice
      reason: Restoring everything also undoes good changes.
      ask: always
      choices:
        - {id: part, label: Only what was lost}
        - {id: all, label: Everything}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: target
      header: Restore to
      question: Where should it be restored?
      question_type: choice
      reason: Restoring in place overwrites whatever is newer.
      ask: always
      choices:
        - {id: copy, label: "To a separate copy, to check first"}
        - {id: in_place, label: Over the live data}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}

- slug: set-up-monitoring
  title: Set up monitoring
  description: Settles what to watch, and who is told.
  domain: operations
  examples:
    - Set up monitoring
    - Add alerts for the API
    - Notify me when the site goes down
    - We need better logging and observability
    - Monitor the servers for high CPU and low disk
    - Create an alarm for when the error rate goes up
    - Add uptime checks and error tracking
    - Our alerts are too noisy
    - Alert me if the job fails
    - Monitor the payment service
    - Page the on-call when latency is high
    - Add health checks
    - Set up Sentry
    - Warn us before the certificate expires
    - Keep an eye on the queue length
    - Let me know when something breaks
    - Watch the error rate
    - Add logging and metrics
  questions:
    - id: signals
      header: Signals
      question: What should be watched?
      question_type: multi_choice
      reason: An alert should mean that someone has to act.
      choices:
        - {id: uptime, label: Availability, aliases: [uptime]}
        - {id: errors, label: Errors, aliases: [error rate]}
        - {id: latency, label: Response times, aliases: [latency]}
        - {id: resources, label: "CPU, memory and disk"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: channel
      header: Alerts go to
      question: Where should alerts go to?
      question_type: choice
      reason: A page wakes someone, and a message waits for the morning.
      choices:
        - {id: pager, label: Whoever is on call, aliases: [PagerDuty]}
        - {id: chat, label: A chat channel, aliases: [Slack]}
        - {id: email, label: E-mail, aliases: [email]}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
    - id: tool
      header: Tool
      question: Is there a monitoring tool already?
      question_type: choice
      reason: A second tool is one more place to look.
      ask: always
      choices:
        - {id: existing, label: "Yes", requires_details: true, details_prompt: "Which?"}
        - {id: hosted, label: "No, suggest a hosted one"}
        - {id: own, label: "No, suggest one that we can run"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What is there?"}

- slug: set-up-pipeline
  title: Set up a build pipeline
  description: Settles where continuous integration runs, and what it does.
  domain: operations
  examples:
    - Set up CI
    - Create a CI/CD pipeline
    - Add a GitHub Actions workflow
    - Run the tests automatically on every pull request
    - Automate our builds and deployments
    - Configure continuous integration for the repository
    - Add linting to the pipeline
    - Set up GitLab CI
    - Add CI to the project
    - Deploy automatically when we merge
    - Write a Jenkins pipeline
    - Build the Docker image on each push
    - Get CI running on this repo
  questions:
    - id: service
      header: Service
      question: Which service should run it?
      question_type: choice
      reason: Each has its own format.
      choices:
        - {id: github, label: GitHub Actions}
        - {id: gitlab, label: GitLab CI, aliases: [GitLab]}
        - {id: jenkins, label: Jenkins}
        - {id: other, label: Something else, is_other: true, details_prompt: "Which service?"}
    - id: steps
      header: Steps
      question: What should it do?
      question_type: multi_choice
      reason: Each step adds waiting time to every change.
      ask: always
      choices:
        - {id: lint, label: Check style and types}
        - {id: test, label: Run the tests}
        - {id: build, label: Build a package or an image}
        - {id: deploy, label: Deploy}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: trigger
      header: Runs on
      question: When should it run?
      question_type: multi_choice
      reason: It trades early warning against cost.
      choices:
        - {id: pull_request, label: Every pull request, aliases: [every PR, pull requests]}
        - {id: main, label: Every merge to the main branch}
        - {id: tag, label: Every release tag}
        - {id: nightly, label: Nightly, aliases: [every night]}
        - {id: other, label: Something else, is_other: true, details_prompt: "When?"}

- slug: provision-infrastructure
  title: Set up infrastructure
  description: Settles where a server or an environment runs, and how sturdy it must be.
  domain: operations
  examples:
    - Set up a new server
    - Provision a database in the cloud
    - Spin up a staging environment
    - Create a Kubernetes cluster
    - Move our hosting to AWS
    - Write Terraform for our infrastructure
    - We need somewhere to host the app
    - Scale up the servers for more traffic
    - Containerise the application with Docker
    - Set up a load balancer
    - Spin up a VM
    - Set up a message queue
    - Create an S3 bucket and a CDN
    - Stand up a test environment
    - Migrate our servers to the cloud
    - Set up autoscaling
    - Dockerise the project
    - Provision a Postgres instance
    - Stand up a Redis instance
    - We need a bigger database server
    - Get us a dev environment
  questions:
    - id: provider
      header: Provider
      question: Where should it run?
      question_type: choice
      reason: Prices, tools and the law that applies all follow from it.
      ask: always
      choices:
        - {id: existing, label: Where our other systems run}
        - id: cloud
          label: At a certain cloud provider
          requires_details: true
          details_prompt: "Which, and in which region?"
        - {id: own, label: On our own machines}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
    - id: grade
      header: Sturdiness
      question: How much does an outage matter?
      question_type: choice
      reason: Surviving a failure roughly doubles the cost.
      ask: always
      choices:
        - {id: trial, label: "Not at all, it is for trials"}
        - {id: normal, label: A short one is tolerable}
        - {id: critical, label: It must survive the loss of a machine}
        - {id: other, label: Something else, is_other: true, details_prompt: "How much?"}
    - id: load
      header: Load
      question: How much traffic and data do you expect?
      question_type: text
      reason: It sets the size.
    - id: budget
      header: Budget
      question: What is the monthly budget?
      question_type: text
      reason: Cloud costs run on until someone stops them.
      required: false
