# A pack for each method, which between them use every kind of step that a game can have.
custom:
  method: custom
  name: Marsh guides
  game:
    attributes: [Sinew, {name: Footing, short: Ft}, Lore]
    scores: {points: 6, costs: {8: 0, 10: 1, 12: 3, 14: 6}, swaps: 1}
    range: [3, 18]
    figures:
      - {name: Breath, formula: 6 + mod(Sinew), pool: true}
      - {name: Cover, formula: 10 + mod(Footing)}
      - {name: Debts, shown: false}
    money: shells
    levels: [100, 300]
    each_level: [Breath +2]
    gear: [Pole]
    fields: [Home island]
  skills: [{name: Punting, attribute: Sinew}, Herbs]
  steps:
    - title: Guild
      text: Three guilds share the marsh, and none of them gladly.
      effects: [choose Guild]
    - title: The crossing
      effects: [shells +2d6, roll Tide, "check Footing 10+: Punting +1", "write: What did you leave behind?"]
    - choose 2 from Lessons
    - shop Stall
  tables:
    - name: Guild
      on_sheet: true
      rows:
        - {name: Eelers, requires: Sinew 14+, effects: [Breath +2]}
        - {name: Reedcutters, text: You know every channel by its smell., effects: [Debts +1]}
    - name: Tide
      dice: 2d6
      rows:
        - {roll: 2, text: The water closes over you., effects: [die]}
        - {roll: 3-9, text: Slack water.}
        - {roll: 10+, text: It carries you to a wreck., effects: [do Wreck]}
    - {name: Wreck, gains: ["gear: Brass bell", shells +5]}
    - {name: Lessons, rows: [{name: Eels, effects: [Herbs +1d2]}, {name: Stars, effects: [Lore +1]}]}
    - name: Stall
      rows:
        - {name: Net, cost: 2, effects: ["gear: Net"]}
        - {name: Waders, cost: 5, effects: ["gear: Waders", Cover +1]}
        - {name: Boat, cost: 90, effects: ["gear: Boat"]}
lifepath:
  method: lifepath
  name: Two dice and a long road
  game:
    attributes: [Vigour, Hands, Letters]
    scores: {dice: 2d6, assign: in order, swaps: 1}
    range: [0, 15]
    modifier: score / 3 - 2
    figures: [{name: Wind, formula: Vigour + Hands, pool: true}]
    check_dice: 2d6
    counts: {background_skills: 0}
    start_age: choice
    max_terms: 3
    first: [Vigour +1]
    after_term: [roll Years]
    mishaps: [{text: A bad winter., effects: [Vigour -1d3]}]
  skills: [Driving, Bargaining]
  careers:
    - name: Carter
      application: Hands 5+
      entry: [choose Team]
      risk: {attribute: Vigour, difficulty: 5, fails_on: 2}
      promotion: Letters 8+
      ranks: [Hand, Wagoner]
      each_term: [roll Road]
      on_leave: ["terms here times: credits +1d6*10"]
    - {name: Notary, requires: Letters 15+, training: [Bargaining +1]}
    - Tramp
  tables:
    - {name: Team, rows: [Mules, Oxen]}
    - {name: Road, gains: [Driving +1, Bargaining +1, Hands +1]}
    - {name: Years, dice: 2d6 - terms, rows: [{roll: 2 or less, effects: [Vigour -1]}, {roll: 3+, text: You wear well.}]}
array:
  method: array
  game: {scores: {dice: 1d4}, counts: {saves: 0, skills: 0, languages: 0, abilities: 0}}
  origins: [{name: Drone, bonuses: [Hit points +5]}]
  backgrounds: [Salvager]
  steps: [credits +1d6]
old_school:
  method: old_school
  game: {figures: [{name: Hit points, formula: mod(Con), pool: true}]}
  steps: [Hit points +1d8]
