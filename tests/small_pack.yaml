# Small enough to hold in the head while reading a test. With every score at 10, a check is the bare die.
format: 1
method: lifepath
name: Small pack

skills:
  - {name: Pilot, attribute: Agility}
  - {name: Athletics, attribute: Strength}
  - {name: Computers, attribute: Wits}
  - {name: Medicine, attribute: Wits}
  - {name: Persuasion, attribute: Charisma}
  - {name: Stealth, attribute: Agility}
  - {name: Streetwise, attribute: Charisma}
  - {name: Gunnery, attribute: Agility}
  - {name: Engineering, attribute: Wits}
  - {name: Leadership, attribute: Charisma}
  - {name: Science, attribute: Wits}
  - {name: Vacc Suit, attribute: Strength}

schools:
  - name: University
    text: Four years of lectures under a glass dome.
    years: 4
    application: {attribute: Education, difficulty: routine}
    entry: [Science 0]
    graduation: {attribute: Wits, difficulty: routine}
    honours_margin: 5
    graduate: [Science +1, Education +2]
    honours: [Computers +1]
    application_bonus: {Navy: 2}
    events:
      - title: The all-night library
        text: You are locked in with the rare books.
        effects: [Education +1]
  - name: Military Academy
    text: Two years of drill.
    years: 2
    application: {attribute: [Strength, Agility], difficulty: risky}
    graduation: {attribute: Strength, difficulty: routine}
    graduate: [Leadership 1]
    application_bonus: {Navy: 3}

careers:
  - name: Navy
    text: Grey ships, long watches.
    application: {attribute: Wits, difficulty: routine}
    entry: [Vacc Suit +1]
    ranks:
      - Rating
      - {name: Ensign, effects: [Leadership +1]}
      - {name: Captain, effects: [Social Standing +1]}
    mishaps:
      - {text: A hatch blows out beside you., effects: [Strength -1]}
      - {text: You take the blame for a collision., effects: ["enemy: Commander Voss"]}
    assignments:
      - name: Flight
        training: [Pilot +1, Gunnery +1, Agility +1]
        risk: {attribute: Agility, difficulty: easy}
        promotion: {attribute: Wits, difficulty: routine}
        events:
          - title: A blind landing
            text: The beacons fail on your final approach.
            effects: [Pilot +1]
      - name: Engines
        training: [Engineering +1, Computers +1 or Science +1]
        risk: {attribute: Wits, skill: Engineering, difficulty: easy}
      - name: Deck
        training: [Athletics +1, Leadership +1]
        promotion: {attribute: Charisma, difficulty: routine}
    events:
      - title: The distress call
        text: A freighter is burning, far off your course.
        gm_note: The freighter is a smugglers' lure.
        choices:
          - label: Go in after them
            check: {attribute: Agility, skill: Pilot, difficulty: routine}
            success: {text: You bring out all nine., effects: [Pilot +1, "ally: Captain Oyelaran"]}
            failure: {text: The hull gives way., effects: [Strength -1]}
          - label: Hold your course
            text: Orders are orders.
          - label: Open the sealed channel
            secret: true
            text: The smugglers pay for your silence.
            effects: [credits +500]
      - title: Sworn in
        when: accepted
        text: You take the oath in a draughty hangar.
        effects: ["gear: Dress uniform"]
      - title: The recruiter's advice
        when: refused
        text: She tells you what to study.
        effects: ["contact: Recruiter Hale"]
  - name: Drifter
    text: No papers, no orders.
    assignments:
      - {name: Wanderer, training: [Streetwise +1, Stealth +1]}
      - {name: Scavenger, training: [Engineering +1, Athletics +1]}
      - {name: Hustler, training: [Persuasion +1, credits +100]}

events:
  - title: An old friend
    text: Someone from home finds you.
    effects: ["ally: Mara"]
  - title: A windfall
    when: term
    text: An aunt you never met remembers you.
    effects: [credits +1000]
  - title: Night classes
    when: term
    text: There is one seat left in two rooms.
    effects: [Medicine +1 or Computers +1]
