- slug: plan-learning
  title: Make a plan for learning
  description: Settles the starting point, goal and time for learning something.
  domain: personal
  examples:
    - Help me learn Spanish
    - Make a study plan for my exam
    - I want to learn to code
    - Find me a course on data science
    - Teach me the basics of photography
    - How do I get better at public speaking
    - Create a training plan for the team
    - Help me prepare for the certification
    - I would like to learn the guitar
    - Make a revision timetable
  questions:
    - id: level
      header: Level
      question: Where do you start?
      question_type: choice
      reason: Material at the wrong level wastes the time.
      choices:
        - {id: beginner, label: Beginner, aliases: [from scratch]}
        - {id: intermediate, label: Intermediate}
        - {id: advanced, label: Advanced}
        - {id: other, label: Something else, is_other: true, details_prompt: "Where?"}
    - id: goal
      header: Goal
      question: What do you want to be able to do, and by when?
      question_type: text
      reason: It decides what can be skipped.
    - id: time
      header: Time
      question: How much time do you have each week?
      question_type: choice
      reason: A plan that does not fit is dropped.
      ask: always
      choices:
        - {id: little, label: An hour or two}
        - {id: some, label: About five hours}
        - {id: much, label: Ten hours or more}
        - {id: other, label: Something else, is_other: true, details_prompt: "How much?"}

- slug: plan-workouts
  title: Make a workout plan
  description: Settles the goal, level and means for exercise.
  domain: personal
  examples:
    - Make me a workout plan
    - I want to get fit
    - Create an exercise routine I can do at home
    - Help me train for a marathon
    - Design a gym programme to build muscle
    - Plan my running training
    - I want to lose weight by exercising
  questions:
    - id: goal
      header: Goal
      question: What is the goal?
      question_type: choice
      reason: Each needs another kind of training.
      choices:
        - {id: strength, label: Strength, aliases: [build muscle]}
        - {id: endurance, label: Endurance}
        - {id: weight, label: Weight loss, aliases: [lose weight]}
        - {id: health, label: General health}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: level
      header: Level
      question: How much do you train now?
      question_type: choice
      reason: Too hard a start causes injuries.
      choices:
        - {id: beginner, label: Hardly at all, aliases: [beginner]}
        - {id: some, label: Once or twice a week}
        - {id: regular, label: Three times a week or more}
        - {id: other, label: Something else, is_other: true, details_prompt: "How much?"}
    - id: limits
      header: Limits
      question: Which equipment and time do you have, and are there any injuries?
      question_type: text
      reason: The exercises are chosen around them.
      ask: always

- slug: plan-meals
  title: Plan meals
  description: Settles the diet, portions and effort for meals.
  domain: personal
  examples:
    - Make a meal plan for the week
    - What should I cook for dinner
    - Suggest some healthy recipes
    - Plan a menu and a grocery list
    - Help me eat better
    - Plan dinners for the family
    - Find me a vegetarian recipe
  questions:
    - id: diet
      header: Diet
      question: Is there anything that must be left out?
      question_type: multi_choice
      reason: An allergy rules out whole dishes.
      ask: always
      choices:
        - {id: none, label: Nothing, exclusive: true}
        - {id: meat, label: Meat and fish}
        - {id: animal, label: All animal products}
        - {id: allergy, label: Certain foods, requires_details: true, details_prompt: "Which?"}
        - {id: other, label: Something else, is_other: true, details_prompt: "What?"}
    - id: people
      header: People
      question: How many people are eating?
      question_type: text
      reason: It sets the amounts.
    - id: effort
      header: Effort
      question: How long may a meal take to cook?
      question_type: choice
      reason: It decides which recipes are realistic.
      ask: always
      choices:
        - {id: quick, label: 20 minutes at most}
        - {id: normal, label: Up to an hour}
        - {id: batch, label: One long session for the whole week}
        - {id: other, label: Something else, is_other: true, details_prompt: "How long?"}
