format: 1
method: lifepath
name: The Long Haul
text: >-
  Nineteen ports hang on one shipping route, called the Line, and nothing travels along it faster than freight. There is no empire out
  here. There is a timetable. You sign on at eighteen, work four years at a stretch, and stop when you have had enough or your knees have.
  To try anything, roll two dice, add an attribute's modifier and a skill, and reach 8.

game:
  attributes:
    - {name: Muscle, text: What you can shift when the hoist is broken.}
    - {name: Reflex, text: How soon your hands hear about it.}
    - {name: Grit, text: How you look after a third shift on bad air.}
    - {name: Savvy, text: What you notice.}
    - {name: Schooling, text: What you were told and wrote down.}
    - {name: Pull, text: Who returns your calls.}
  scores: {dice: 2d6}
  range: [1, 15]
  modifier: {1-3: -2, 4-5: -1, 6-8: 0, 9-11: 1, 12-15: 2}
  figures:
    - {name: Stamina, formula: Muscle + Grit, pool: true, text: "A fist takes 1d6 and a gun 2d6. At 0 you are cargo."}
    - {name: Nerve, formula: 3 + mod(Grit) + mod(Savvy) + terms / 2, pool: true, text: Spend 1 to add 1 to a check after you roll it.}
    - {name: Hull shares, text: "A crew with 10 between them owns a ship. With fewer, the bank owns it and has opinions."}
    - {name: Pension, text: "Scrip paid each year, at any port, to anyone who gave one career four terms."}
    - {name: Parting rolls, shown: false}
  check_dice: 2d6
  untrained_penalty: 2
  skill_cap: 4
  term_years: 4
  difficulties: {routine: 6, awkward: 8, ugly: 10, hopeless: 12}
  money: scrip
  gear: [Work papers, Boots with magnets in them]
  gear_title: Kitbag
  counts: {background_skills: 3 + mod(Schooling)}
  start_age: choice
  max_terms: 7
  mishap_years: 2
  first: [scrip +500, roll Home port]
  each_term: [Parting rolls +1, scrip +200 + 100 * rank]
  after_term: ["if age >= 34: roll Ageing"]
  on_refusal: ["if terms = 0: roll Labour levy or nothing"]
  on_leave: ["if terms here >= 4: Pension = 500 * (terms here + rank)"]
  last: [shop Chandlery, "write: There is a ship at berth nine that needs a crew. Why can't you stay here?"]

skills:
  - {name: Backstreets, attribute: Savvy, text: Finding the door with no sign on it.}
  - {name: Bargaining, attribute: Pull, text: Looking pained at the right moment.}
  - {name: Brawling, attribute: Muscle, text: "Fists, knives and spanners."}
  - {name: Cards, attribute: Savvy, text: Games of chance and the removal of chance from them.}
  - {name: Cargo, attribute: Muscle, text: Stowing it so that it stays stowed.}
  - {name: Charm, attribute: Pull, text: Being forgiven in advance.}
  - {name: Command, attribute: Pull, text: Saying it once.}
  - {name: Drives, attribute: Schooling, text: Everything aft of the yellow door.}
  - {name: Firearms, attribute: Reflex, text: Hitting the person and missing the hull.}
  - {name: Gunnery, attribute: Savvy, text: Shooting at where a ship will be.}
  - {name: Helm, attribute: Reflex, text: Flying anything from a tug to a mile of freight.}
  - {name: Lying, attribute: Savvy, text: Aloud or in writing.}
  - {name: Medicine, attribute: Schooling, text: "Wounds, fevers and thawing people out."}
  - {name: Patching, attribute: Savvy, text: Repairs that will hold until the next port.}
  - {name: Plotting, attribute: Schooling, text: Arriving with fuel left.}
  - {name: Prospecting, attribute: Savvy, text: Telling one grey rock from another and blowing it up.}
  - {name: Regulations, attribute: Schooling, text: Knowing which form outranks which.}
  - {name: Science, attribute: Schooling, text: Finding out why it did that.}
  - {name: Sneaking, attribute: Reflex, text: Not being on the manifest.}
  - {name: Suit work, attribute: Grit, text: A day's labour on the wrong side of the airlock.}
  - {name: Survival, attribute: Grit, text: Making it last.}
  - {name: Systems, attribute: Schooling, text: "Computers, sensors and locks."}

tables:
  - name: Home port
    on_sheet: true
    rows:
      - {name: Terminus, text: "The Line begins here, among banks and fountains.", effects: [Regulations 0]}
      - {name: Slagside, text: A foundry moon where the snow is grey and warm., effects: [Patching 0]}
      - {name: Mercy Halt, text: A quarantine station that nobody was ever cleared to leave., effects: [Medicine 0]}
      - {name: Great Barley, text: "One crop, from pole to pole.", effects: [Cargo 0]}
      - {name: The Raft, text: Four hundred dead ships welded into a town., effects: [Suit work 0]}
      - {name: Last Orders, text: The nineteenth port. The mail is six years old., effects: [Survival 0]}
  - {name: Labour levy, text: The port finds work for those who have never had any., gains: [join Haulers, join Picket, join Boarders, join Rock Gangs]}
  - name: Commission board
    text: Three officers and a jug of water. Pull or Schooling helps. On 10 or more you go straight to officer's rank, and on 4 or less you lose 1 Pull.
    dice: 2d6 + max(mod(Pull), mod(Schooling))
    rows:
      - {roll: 4 or less, text: Your answer to question six is still told at dinners., effects: [Pull -1]}
      - {roll: 5-9, text: They thank you for your interest.}
      - {roll: 10+, text: You are commissioned. The uniform is stopped out of your pay., effects: ["3 - rank times: promotion"]}
  - name: Ageing
    dice: 2d6 - (age - 30) / 4
    rows:
      - {roll: 1 or less, text: The doctor asks whether you came on your own., effects: [Muscle -1, Reflex -1, Grit -1]}
      - {roll: 2-3, text: They have been making the ladders longer., effects: [Muscle -1 or Grit -1, Reflex -1]}
      - {roll: 4-5, text: You have started to make a noise when you sit down., effects: [Muscle -1 or Reflex -1 or Grit -1]}
      - {roll: 6-9, text: Passed fit.}
      - {roll: 10+, text: "Passed fit, and you have seen it all before.", effects: [Savvy +1]}
  - name: Injury
    dice: 2d6
    rows:
      - {roll: 2-3, text: They save most of you., effects: [Muscle -1, Reflex -1, "gear: A second-hand steel arm"]}
      - {roll: 4-5, text: One lung is now mainly for show., effects: [Grit -1]}
      - {roll: 6-8, text: It sets crooked., effects: [Muscle -1 or Reflex -1]}
      - {roll: 9-10, text: You mend. The bill takes longer., effects: [scrip -500]}
      - {roll: 11-12, text: You walk away with a scar that is good for free drinks.}

  # Training. Each assignment has six skills of its own, and every career shares the first two tables.
  - {name: Off watch, gains: [Muscle +1, Reflex +1, Grit +1, Cards +1, Charm +1, Brawling +1]}
  - {name: Night school, requires: Schooling 8+, gains: [Science +1, Medicine +1, Plotting +1, Systems +1, Regulations +1, Savvy +1]}
  - {name: Wardroom, requires: rank >= 3, gains: [Command +1, Command +1, Plotting +1, Regulations +1, Charm +1, Pull +1]}
  - {name: Bridge watches, gains: [Helm +1, Helm +1, Plotting +1, Systems +1, Cargo +1, Bargaining +1]}
  - {name: Engine watches, gains: [Drives +1, Drives +1, Patching +1, Suit work +1, Cargo +1, Systems +1]}
  - {name: Gun drill, gains: [Gunnery +1, Gunnery +1, Helm +1, Drives +1, Patching +1, Systems +1]}
  - {name: Stop and search, gains: [Regulations +1, Helm +1, Firearms +1, Backstreets +1, Cargo +1, Systems +1]}
  - {name: Hatch drill, gains: [Firearms +1, Firearms +1, Suit work +1, Brawling +1, Medicine +1, Sneaking +1]}
  - {name: Sentry duty, gains: [Firearms +1, Brawling +1, Survival +1, Backstreets +1, Gunnery +1, Cards +1]}
  - {name: Lamp rounds, gains: [Systems +1, Patching +1, Suit work +1, Survival +1, Science +1, Drives +1]}
  - {name: Blank charts, gains: [Plotting +1, Helm +1, Survival +1, Science +1, Prospecting +1, Sneaking +1]}
  - {name: Face shifts, gains: [Prospecting +1, Suit work +1, Suit work +1, Patching +1, Cargo +1, Brawling +1]}
  - {name: Claim hunting, gains: [Prospecting +1, Prospecting +1, Helm +1, Bargaining +1, Survival +1, Firearms +1]}
  - {name: Ward rounds, gains: [Medicine +1, Medicine +1, Science +1, Systems +1, Charm +1, Lying +1]}
  - {name: Call-outs, gains: [Medicine +1, Medicine +1, Suit work +1, Helm +1, Command +1, Patching +1]}
  - {name: Trading days, gains: [Bargaining +1, Bargaining +1, Charm +1, Lying +1, Cargo +1, Regulations +1]}
  - {name: Bad debts, gains: [Regulations +1, Systems +1, Sneaking +1, Backstreets +1, Helm +1, Bargaining +1]}
  - {name: Dark runs, gains: [Helm +1, Sneaking +1, Plotting +1, Drives +1, Gunnery +1, Lying +1]}
  - {name: Back rooms, gains: [Lying +1, Backstreets +1, Systems +1, Bargaining +1, Cards +1, Firearms +1]}
  - {name: Day labour, gains: [Cargo +1, Cargo +1, Patching +1, Brawling +1, Suit work +1, Survival +1]}
  - {name: Getting by, gains: [Backstreets +1, Cards +1, Charm +1, Lying +1, Sneaking +1, Survival +1]}

  # Parting benefits: a roll for each term without a mishap, and one more for each of a career's two highest ranks.
  - name: Back pay
    text: From 500 to 8,000 scrip, after deductions for air. Rank helps.
    dice: 1d6 + rank / 2
    rows:
      - {roll: 1, effects: [scrip +500]}
      - {roll: 2-3, effects: [scrip +1500]}
      - {roll: 4-5, effects: [scrip +3000]}
      - {roll: 6, effects: [scrip +5000]}
      - {roll: 7+, effects: [scrip +8000]}
  - {name: Freight locker, gains: [Hull shares +1, Hull shares +1, Hull shares +2, Savvy +1, "gear: Cargo walker", "gear: An unclaimed crate"]}
  - {name: Picket locker, gains: [Hull shares +1, Hull shares +2, Pull +1, "gear: Service pistol", "gear: Last year's recognition codes", "contact: A harbour master"]}
  - {name: Barracks locker, gains: [Hull shares +1, Hull shares +2, Grit +1, "gear: Armoured suit", "gear: Hatch cutter", "ally: Someone you carried out"]}
  - {name: Beacon locker, gains: [Hull shares +1, Hull shares +2, Savvy +1, "gear: A key to every beacon", "gear: Survey drone", "gear: A chart with a twentieth port"]}
  - {name: Gang locker, gains: [Hull shares +1, Hull shares +2, Muscle +1, "gear: Blasting kit", "gear: Title to an unvisited rock", "contact: A union steward"]}
  - {name: Ward locker, gains: [Hull shares +1, Hull shares +2, Schooling +1, "gear: Surgeon's roll", "gear: Portable cold berth", "ally: A grateful patient"]}
  - {name: House locker, gains: [Hull shares +1, Hull shares +1, Hull shares +2, Pull +1, "gear: Blank letter of credit", "contact: A bored underwriter"]}
  - {name: Grey locker, gains: [Hull shares +1, Hull shares +2, Reflex +1, "gear: Papers in another name", "gear: Spare transponder", "contact: A receiver of goods"]}
  - {name: Lost property, gains: [Hull shares +1, Hull shares +1, Grit +1, "gear: Crane driver's pass key", "gear: A ship's cat", "ally: The owner of an all-night canteen"]}
  - name: Chandlery
    text: No refunds. You will be too far away.
    rows:
      - {name: Pry bar, cost: 50, effects: ["gear: Pry bar"]}
      - {name: Real coffee, cost: 200, effects: ["gear: A tin of real coffee"]}
      - {name: Tool roll, cost: 300, effects: ["gear: Tool roll"]}
      - {name: First-aid bag, cost: 400, effects: ["gear: First-aid bag"]}
      - {name: Hull-safe pistol, cost: 600, effects: ["gear: Hull-safe pistol"]}
      - {name: Pocket terminal, cost: 900, effects: ["gear: Pocket terminal"]}
      - {name: Pressure suit, text: One careful owner. Then another., cost: 1500, effects: ["gear: Patched pressure suit"]}
      - {name: Plated jacket, cost: 2500, effects: ["gear: Plated jacket", Stamina +2]}
      - {name: A share in a ship, cost: 8000, effects: [Hull shares +1]}

careers:
  - name: Haulers
    text: A mile of other people's goods, eleven crew and one working shower. Officers hold a commission from the owners.
    application: {attribute: Grit, difficulty: 6, bonus: -careers}
    entry: [Cargo 1, Helm 0, Drives 0]
    ranks: [Wiper, Able hand, Bosun, {name: Mate, effects: [Command 1]}, {name: Master, effects: [Parting rolls +1, Plotting +1]}, {name: Senior master, effects: [Parting rolls +1, Hull shares +1]}]
    assignments:
      - name: Bridge
        text: Months of nothing, and then docking.
        training: [roll Bridge watches, roll Off watch, roll Night school, roll Wardroom]
        risk: {attribute: Savvy, skill: Helm, difficulty: 5, fails_on: 3}
        promotion: Pull 8+
      - name: Engine room
        text: Warm, at least.
        training: [roll Engine watches, roll Off watch, roll Night school, roll Wardroom]
        risk: {attribute: Grit, skill: Drives, difficulty: 6, fails_on: 3}
        promotion: Savvy 7+
    each_term: ["if rank < 2: roll Commission board or nothing"]
    on_leave: ["Parting rolls times: roll Back pay or roll Freight locker", Parting rolls = 0]
    mishaps:
      - {text: Forty tonnes of tinned pears come adrift. You are between them and the wall., effects: [roll Injury]}
      - {text: The owners go bankrupt by post. You have been working for nobody for two years., effects: [Regulations 1, scrip -500]}
      - {text: "The ship meets the dock at walking pace, and keeps walking. The log has your name in it.", effects: [Pull -1]}
    events:
      - title: Container 4471
        text: The manifest says floor tiles. Six weeks out, the floor tiles begin to knock.
        choices:
          - {label: Open it and share your rations, effects: [Survival +1, "ally: Ines Okoro, formerly floor tiles"]}
          - {label: Report it and take the bounty, effects: [scrip +2000, "enemy: Ines Okoro, shipped back at her own expense"]}
      - title: Short-handed to Slagside
        text: Five of the crew get a better offer at Great Barley. The timetable is not informed. You do three jobs for a year.
        effects: [Drives +1 or Helm +1 or Cargo +1]
      - title: A voice off the lane
        text: A distress call, nine days off course. It may be years old. The late penalty comes out of everybody's wages.
        choices:
          - label: Work out a way to reach it
            check: {attribute: Schooling, skill: Plotting, difficulty: 7}
            success: {text: "Three alive, and salvage on the hull.", effects: [Hull shares +1, Plotting +1]}
            failure: {text: It is a recording. It thanks you for coming., effects: [scrip -500]}
          - {label: Log it as static, text: The on-time bonus is paid in full., effects: [scrip +1000, "note: Still knows the call sign of the Marguerite"]}

  - name: Picket
    text: Thirty elderly warships guard sixty light years. The Picket has never lost a war, and takes care not to have one.
    application: {attribute: Schooling, difficulty: 6, bonus: -careers}
    entry: [Gunnery 1, Helm 0, Regulations 0]
    ranks: [Rating, Leading rating, Chief, {name: Lieutenant, effects: [Command 1]}, {name: Captain, effects: [Parting rolls +1, Helm +1]}, {name: Commodore, effects: [Parting rolls +1, Pull +1]}]
    assignments:
      - name: Gunboats
        text: Go where the shouting was, four months ago.
        training: [roll Gun drill, roll Off watch, roll Night school, roll Wardroom]
        risk: {attribute: [Reflex, Savvy], skill: Helm, difficulty: 6, fails_on: 3}
        promotion: Schooling 7+
      - name: Revenue cutters
        text: Be hated in nineteen ports.
        training: [roll Stop and search, roll Off watch, roll Night school, roll Wardroom]
        risk: {attribute: Savvy, skill: Regulations, difficulty: 5, fails_on: 3}
        promotion: Pull 8+
    each_term: ["if rank < 2: roll Commission board or nothing"]
    on_leave: ["Parting rolls times: roll Back pay or roll Picket locker", Parting rolls = 0]
    mishaps:
      - {text: A gun older than the admiral bursts during a salute., effects: [roll Injury]}
      - {text: You search the wrong yacht and find the right things., effects: ["enemy: Deputy Governor Halloran"]}
      - {text: Your ship is cut from the budget while you are outside painting it., effects: [Suit work 1]}
    events:
      - title: The blockade of Mercy Halt
        text: A shuttle is running the quarantine. It is slow, it is full, and it is in your sights. The order comes a second time.
        gm_note: There was no plague that year. Somebody wanted the port shut.
        open: true
      - title: Spares on paper
        text: The stores list shows two hundred missiles. You count sixty, and a hundred and forty lengths of painted drainpipe.
        choices:
          - label: Take it to the auditors
            check: {attribute: Schooling, skill: Regulations, difficulty: awkward}
            success: {text: There are arrests. Some are of the right people., effects: [Pull +1, Regulations +1]}
            failure: {text: The file is passed for action to the man who sold them., effects: ["enemy: Paymaster Crewe"]}
          - {label: Count again until it is two hundred, effects: [scrip +1500, Lying 1]}
      - title: The only battle
        text: It lasts eleven seconds, against a pirate who had taken you for a freighter. You will be asked about it for the rest of your life.
        effects: [Gunnery +1, "gear: A medal the size of a saucer"]

  - name: Boarders
    text: When a ship will not open its door, somebody has to go and knock.
    application: {attribute: Muscle, difficulty: 6, bonus: -careers}
    entry: [Firearms 1, Suit work 0, Brawling 0]
    ranks: [Private, Corporal, Sergeant, {name: Lieutenant, effects: [Command 1]}, {name: Major, effects: [Parting rolls +1, Firearms +1]}, {name: Colonel, effects: [Parting rolls +1, Pull +1]}]
    assignments:
      - name: Hatch party
        text: Vacancies arise often.
        training: [roll Hatch drill, roll Off watch, roll Night school, roll Wardroom]
        risk: {attribute: Muscle, skill: Suit work, difficulty: 6, fails_on: 3}
        promotion: Grit 7+
      - name: Port garrison
        text: Stand next to something valuable.
        training: [roll Sentry duty, roll Off watch, roll Night school, roll Wardroom]
        risk: {attribute: Grit, skill: Brawling, difficulty: 5, fails_on: 3}
        promotion: Schooling 8+
    each_term: ["if rank < 2: roll Commission board or nothing"]
    on_leave: ["Parting rolls times: roll Back pay or roll Barracks locker", Parting rolls = 0]
    mishaps:
      - {text: The briefing said that they were unarmed. They had not been briefed., effects: [roll Injury]}
      - {text: The boat leaves without you. You live in the wreck for five months., effects: [Survival +1, Grit -1]}
      - {text: You explain to an officer what went wrong. He needs a new tooth., effects: ["enemy: Major Strand, who whistles now"]}
    events:
      - title: The strike at Number Two dock
        text: You are sent to clear a dock of rioters. They are sitting down, and one of them offers you a sandwich.
        choices:
          - {label: Clear the dock, effects: [Brawling +1, "enemy: The dockers of Slagside"]}
          - {label: Take the sandwich, text: It goes on your record. It was egg., effects: [Pull -1, Backstreets +1, "ally: Bet Marrow, strike leader"]}
          - {label: Find a fault in the order, requires: has Regulations, text: It is dated wrongly. A new one takes eight months., effects: [Regulations +1]}
      - title: Dacre's line parts
        text: Halfway across to a prize, Private Dacre's tether snaps. He is leaving at about the speed of a bicycle, and being very polite.
        choices:
          - label: Unclip and jump
            check: {attribute: Reflex, skill: Suit work, difficulty: awkward}
            success: {text: You catch him by the boot., effects: [Suit work +1, "ally: Dacre, who owes you everything"]}
            failure: {text: The boat finds you both. One of you is alive., effects: [roll Injury]}
          - {label: Talk the boat on to him, text: It takes six hours and he has air for seven., effects: [Command +1 or Systems +1]}
      - title: Two years in a corridor
        text: You guard a door. Nobody tries to go in, and nothing comes out, though once it is slightly warm.
        effects: [Cards +1 or Sneaking +1, "note: Knows where the warm door is"]

  - name: Beacon Service
    text: Somebody keeps the lights burning between the ports. The Service prefers people who do not mind their own company.
    application: {attribute: Savvy, difficulty: 6, bonus: -careers}
    entry: [Survival 1, Systems 0, Plotting 0]
    ranks: [Trimmer, {name: Keeper, effects: [Patching 1]}, Principal keeper, {name: Inspector, effects: [Parting rolls +1, Science +1]}, {name: Elder of the Lights, effects: [Parting rolls +1, Pull +1]}]
    assignments:
      - name: Light keeping
        text: One room, one lamp and a supply boat every spring.
        training: [roll Lamp rounds, roll Off watch, roll Night school]
        risk: {attribute: Grit, skill: Systems, difficulty: 5, fails_on: 3}
        promotion: Schooling 8+
      - name: Pathfinding
        text: Find out where the next beacon should go by not hitting things.
        training: [roll Blank charts, roll Off watch, roll Night school]
        risk: {attribute: Savvy, skill: Plotting, difficulty: 6, fails_on: 3}
        promotion: Grit 7+
    on_leave: ["Parting rolls times: roll Back pay or roll Beacon locker", Parting rolls = 0]
    mishaps:
      - {text: The supply boat misses a spring., effects: [Muscle -1, Survival +1]}
      - {text: Your light is out for nine minutes. It is the wrong nine., effects: ["enemy: The widow of the Constance's master"]}
      - {text: You discover a new kind of radiation. It is named after your supervisor., effects: [roll Injury]}
    events:
      - title: One light too many
        text: There are forty beacons on your stretch. Tonight you count forty-one, and the new one is using your call sign.
        gm_note: It repeats the keeper's own reports, a day before they are sent.
        open: true
      - title: Chess by freighter
        text: The keeper of the next light sends you a move with each passing ship. After three years you realise that she is cheating.
        choices:
          - {label: Cheat better, effects: [Cards +1, "rival: Keeper Yun of Light 212"]}
          - {label: Ask if she is all right, text: She is not. You talk her through it at one sentence a month., effects: [Charm 1, "ally: Keeper Yun of Light 212"]}
      - title: The last keeper's notebooks
        text: Behind a panel are sixty notebooks. The first fifty are the best work on drive wakes that anyone has done. The rest are about moths.
        effects: [Science +1 or Plotting +1]

  - name: Rock Gangs
    text: Everything on the Line is made of something that a person in a bad suit hit with a hammer.
    application: {attribute: Muscle, difficulty: 6, bonus: -careers}
    entry: [Prospecting 1, Suit work 0, Survival 0]
    ranks: [Mucker, {name: Driller, effects: [Suit work 1]}, Shot firer, {name: Gang boss, effects: [Parting rolls +1, Command +1]}, {name: Claim holder, effects: [Parting rolls +1, Hull shares +1]}]
    assignments:
      - name: Company face
        text: Steady pay, most of which the company shop gets back.
        training: [roll Face shifts, roll Off watch, roll Night school]
        risk: {attribute: Muscle, skill: Suit work, difficulty: 5, fails_on: 3}
        promotion: Grit 8+
      - name: Wildcatting
        text: The next rock is the one.
        training: [roll Claim hunting, roll Off watch, roll Night school]
        risk: {attribute: Grit, skill: Survival, difficulty: 6, fails_on: 3}
        promotion: Savvy 7+
    on_leave: ["Parting rolls times: roll Back pay or roll Gang locker", Parting rolls = 0]
    mishaps:
      - {text: You count five charges in and four bangs out. You go to look., effects: [roll Injury]}
      - {text: The price of nickel collapsed three years ago. The news has just arrived., effects: [scrip -500, Bargaining 1]}
      - {text: You are elected to speak for the gang. The company listens and writes down your name., effects: [Pull -1, Command 1]}
    events:
      - title: The bright seam
        text: Your lamp finds a streak of iridium as wide as a bunk. The shift ends in ten minutes and nobody else has seen it.
        choices:
          - {label: Call the gang over, text: Split thirty ways it is a very good party., effects: [scrip +600, "ally: Number Six gang"]}
          - label: Take it home in your lunch tin
            check: {attribute: Savvy, difficulty: awkward}
            success: {text: It takes two hundred lunches., effects: [scrip +4000, Sneaking 1]}
            failure: {text: The handle comes off at the gate., effects: [Pull -1, leave career]}
      - title: Nineteen hours under
        text: The gallery comes down with four of you behind it. You have a hand drill, a deck of cards and a rough idea which way is out.
        effects: [Prospecting +1 or Survival +1]
      - title: Somebody else's flag
        text: You come back from the assay office to find a stranger's marker on your rock, and the stranger eating your soup.
        choices:
          - {label: Throw him off it, text: In that gravity he goes a long way., effects: [Brawling +1, "enemy: Soup Kowalczyk"]}
          - {label: Go halves, text: He turns out to have a nose for ore., effects: [Prospecting +1, "contact: Soup Kowalczyk, claim jumper"]}

  - name: Cold Ward
    text: Passengers travel frozen, because it is cheaper than feeding them. You are the reason that most of them get up again.
    application: {attribute: Schooling, difficulty: 6, bonus: -careers}
    entry: [Medicine 1, Systems 0, Suit work 0]
    ranks: [Orderly, {name: Waker, effects: [Charm 1]}, Physician, {name: Surgeon, effects: [Parting rolls +1, Science +1]}, {name: Port doctor, effects: [Parting rolls +1, Pull +1]}]
    assignments:
      - name: Sleeper decks
        text: Two thousand patients and no complaints.
        training: [roll Ward rounds, roll Off watch, roll Night school]
        risk: {attribute: Schooling, skill: Systems, difficulty: 5, fails_on: 3}
        promotion: Pull 8+
      - name: Crash boat
        text: Surgery in mittens.
        training: [roll Call-outs, roll Off watch, roll Night school]
        risk: {attribute: [Reflex, Schooling], skill: Suit work, difficulty: 6, fails_on: 3}
        promotion: Schooling 7+
    on_leave: ["Parting rolls times: roll Back pay or roll Ward locker", Parting rolls = 0]
    mishaps:
      - {text: A coolant main bursts. You hold it shut with what you have on you., effects: [roll Injury]}
      - {text: Row F does not wake up. The inquiry needs somebody who cannot afford a lawyer., effects: [Pull -1, Regulations 1]}
      - {text: You catch something that has been extinct for eighty years., effects: [Grit -1, Science 1]}
    events:
      - title: Postage due
        text: A sleeper has been going up and down the Line for sixty years, because nobody will pay the excess on her ticket.
        choices:
          - {label: Pay it yourself, requires: scrip >= 500, text: She asks if she has missed the meeting., effects: [scrip -500, "ally: Adaeze Voll, who once owned a shipping line"]}
          - {label: Lose the paperwork and thaw her, effects: [Lying +1, "contact: Adaeze Voll, officially still freight"]}
          - {label: Study her, text: Nobody has ever been under so long. Your paper is well received., effects: [Science +1]}
      - title: The wreck of the morning ferry
        text: Ninety casualties, and you are the senior medic from the moment the senior medic faints. You remember none of it. Your hands do.
        effects: [Medicine +1]
      - title: A quiet certificate
        text: A healthy man in a good coat would like to have died on the voyage. He has brought the form, already filled in.
        choices:
          - {label: Sign it, effects: [scrip +2500, "contact: The late Mr Ferrand"]}
          - {label: Call the purser, effects: [Pull +1, "enemy: Mr Ferrand, alive and in prison"]}

  - name: Counting House
    text: Buy at last year's price, sell at next year's, and never be in the room when the crate is opened.
    application: {attribute: Pull, difficulty: 6, bonus: -careers}
    entry: [Bargaining 1, Regulations 0, Sneaking 0]
    ranks: [Tally clerk, {name: Agent, effects: [Lying 1]}, Factor, {name: Port factor, effects: [Parting rolls +1, Charm +1]}, {name: Partner, effects: [Parting rolls +1, Hull shares +1]}]
    assignments:
      - name: Trading floor
        text: Indoor work, with shouting.
        training: [roll Trading days, roll Off watch, roll Night school]
        risk: {attribute: Savvy, skill: Regulations, difficulty: 5, fails_on: 3}
        promotion: Pull 8+
      - name: Repossessions
        text: Stealing ships, with a receipt.
        training: [roll Bad debts, roll Off watch, roll Night school]
        risk: {attribute: [Reflex, Savvy], skill: Sneaking, difficulty: 6, fails_on: 3}
        promotion: Savvy 7+
    on_leave: ["Parting rolls times: roll Back pay or roll House locker", Parting rolls = 0]
    mishaps:
      - {text: You corner the market in a fruit that has gone out of fashion., effects: [scrip -1000, "gear: Nine hundred jars of quince"]}
      - {text: A debtor shows you the outside of his ship., effects: [roll Injury]}
      - {text: Your mentor retires suddenly by night. The hole in the accounts is just your shape., effects: [Pull -1, "enemy: Lucan Pryce, who taught you everything"]}
    events:
      - title: Six hours ahead
        text: A fast courier tells you, over a drink, that the harvest has failed on Great Barley. The mail does not dock until morning.
        choices:
          - label: Buy every sack in port
            check: {attribute: Savvy, skill: Bargaining, difficulty: 9}
            success: {text: You do very well. It is best not to walk past the bakery., effects: [scrip +4000]}
            failure: {text: The courier had been paid to have that drink., effects: [scrip -1000, Bargaining +1]}
          - {label: Wake the ration office, text: Nobody starves. The House is very disappointed., effects: [Regulations +1, "ally: Ration Officer Mbeki"]}
      - title: The Dorothy's last payment
        text: The old couple who run the Dorothy have paid for thirty-nine years out of forty. They are one day late, and you have the warrant.
        gm_note: The House wants this one ship badly, and has not said why.
        open: true
      - title: The long audit
        text: The books are out by four scrip. It takes you two years, three ports and a false moustache, but you find it.
        effects: [Regulations +1 or Systems +1]

  - name: Grey Trade
    text: Each port bans something that the next one makes. You think of yourself as a kind of plumbing.
    application: {attribute: Savvy, difficulty: 6, bonus: -careers}
    entry: [Backstreets 1, Sneaking 0, Lying 0]
    ranks: [Lookout, {name: Carrier, effects: [Sneaking 1]}, Fixer, {name: Name, effects: [Parting rolls +1, Command +1]}, {name: Respectable citizen, effects: [Parting rolls +1, Pull +1]}]
    assignments:
      - name: Running dark
        text: No lights, no heating and no insurance.
        training: [roll Dark runs, roll Off watch, roll Night school]
        risk: {attribute: [Reflex, Savvy], skill: Sneaking, difficulty: 6, fails_on: 3}
        promotion: Savvy 7+
      - name: Paperwork
        text: Anything is legal with the right stamp, and you have all the stamps.
        training: [roll Back rooms, roll Off watch, roll Night school]
        risk: {attribute: Savvy, skill: Lying, difficulty: 5, fails_on: 3}
        promotion: Pull 8+
    on_leave: ["Parting rolls times: roll Back pay or roll Grey locker", Parting rolls = 0]
    mishaps:
      - {text: The judge offers you a cell or a uniform., effects: [Pull -1, age +2 or join Boarders]}
      - {text: The buyer has brought friends instead of money., effects: [roll Injury]}
      - {text: Your whole stock is legalised overnight., effects: [scrip -1000, Regulations 1]}
    events:
      - title: What is in the cheese
        text: You are paid to move cheese, and paid far too well. Inside it is a vaccine that Last Orders badly needs. It is addressed to a collector.
        choices:
          - {label: Deliver as addressed, effects: [scrip +2500]}
          - {label: Get lost near Last Orders, effects: [Plotting +1, "ally: The clinic at Last Orders", "enemy: A collector of rare medicines"]}
      - title: Inspector Quill sits down
        text: She has searched your ship eleven times. Today she brings a flask, sits on the very panel, and asks how you are keeping.
        choices:
          - label: Chat
            check: {attribute: Savvy, skill: Lying, difficulty: awkward}
            success: {text: She leaves you the flask., effects: [Lying +1, "rival: Inspector Quill of the Revenue"]}
            failure: {text: She taps the panel with her heel., effects: [scrip -1000, "rival: Inspector Quill of the Revenue"]}
          - {label: Give her somebody bigger, secret: true, effects: [Backstreets +1, "contact: Inspector Quill of the Revenue"]}
      - title: Eleven days as a rock
        text: A cutter parks beside you to overhaul its engines. You switch off everything, the heater too, and learn to be very still.
        effects: [Sneaking +1 or Survival +1]

  - name: Dockside
    text: Nobody applies. You miss a ship, and then another, and one day a stranger asks you for directions.
    entry: [Survival 1, Cargo 0, Backstreets 0]
    ranks: [New face, {name: Regular, effects: [Backstreets 1]}, Old hand, {name: Fixture, effects: [Parting rolls +1, Charm +1]}, {name: Mayor of the night shift, effects: [Parting rolls +1, Pull +1]}]
    assignments:
      - name: Casual gate
        text: Be there at five and look strong.
        training: [roll Day labour, roll Off watch, roll Night school]
        risk: {attribute: [Muscle, Grit], skill: Cargo, difficulty: 6, fails_on: 3}
        promotion: Grit 8+
      - name: Concourse
        text: Travellers have money and no time. You have time.
        training: [roll Getting by, roll Off watch, roll Night school]
        risk: {attribute: Savvy, skill: Backstreets, difficulty: 6, fails_on: 3}
        promotion: Savvy 8+
    on_leave: ["Parting rolls times: roll Back pay or roll Lost property", Parting rolls = 0]
    mishaps:
      - {text: The crane driver says afterwards that he did shout., effects: [roll Injury]}
      - {text: You accept a drink from a friendly bosun and wake up under way., effects: [join Haulers]}
      - {text: The port is tidied for an important visitor. You are one of the things tidied., effects: [Pull -1, Sneaking 1]}
    events:
      - title: Deck thirteen
        text: The lifts go from twelve to fourteen. In between are three hundred people, a school and an orchard, and their air plant is failing.
        choices:
          - {label: Keep it running, effects: [Patching +1, "ally: The people of deck thirteen"]}
          - {label: Steal them a new one, requires: has Sneaking, effects: [Sneaking +1, "enemy: The manager of the Grand Transit Hotel"]}
          - {label: Sell the address, secret: true, effects: [scrip +2500, "note: Sold deck thirteen to the port police"]}
      - title: Mind this a minute
        text: A woman in a pilot's jacket hands you a case and says that she will be right back. That was three years ago.
        effects: ["gear: A locked case that is not yours", Backstreets +1]
      - title: The Friday fights
        text: They are held in an empty water tank, with the gravity turned down. The favourite has hurt his hand and you are about his size.
        choices:
          - label: Get in the tank
            check: {attribute: Muscle, skill: Brawling, difficulty: 7}
            success: {text: Nobody is more surprised than you., effects: [Brawling +1, scrip +1000]}
            failure: {text: You bounce for some time., effects: [roll Injury]}
          - {label: Hold the bets, effects: [Cards +1]}

events:
  - title: Your file has gone ahead
    when: refused
    text: The clerk turns the screen round. Somebody with your name has been behaving very badly, three ports up the Line.
    choices:
      - {label: Spend the year clearing it up, effects: [Regulations +1]}
      - {label: See what the name is good for, effects: [Backstreets +1, "rival: The other you"]}
  - title: The waiting room
    when: refused
    text: They say to try again next year. The man beside you has been trying since before you were born, and has a stove under his seat.
    effects: ["contact: Old Pettifer, who knows every clerk in port"]
  - title: The previous occupant
    when: accepted
    text: Your new bunk has not been cleared out. Nobody will say where its owner went, but they would like you to take the things away.
    effects: ["gear: A good knife or gear: A diary in cipher"]
  - title: Six years of post
    when: term
    text: A mailbag that has been one port behind you all this time catches up. It holds an entire love affair, from first hint to final reproach.
    choices:
      - {label: Answer every letter, effects: [Charm +1, "contact: Jun Averill, who has since married"]}
      - {label: Work out where the post went wrong, text: The mail office pays for the tip., effects: [Plotting 1, scrip +500]}
  - title: A piece of a ship
    when: term
    text: A man in a bar needs to sell one share in a freighter before his friends arrive. He keeps looking at the door.
    requires: scrip >= 1000
    choices:
      - label: Buy it
        effects: [scrip -1000]
        check: {attribute: Savvy, difficulty: 7}
        success: {text: The ship exists., effects: [Hull shares +1]}
        failure: {text: It is a handsome certificate., effects: ["gear: One share in a ship that sank on dry land"]}
      - {label: Show him the back way out, effects: ["contact: Fenn Oduya, between opportunities"]}
  - title: The bang
    when: term
    text: There is a noise like a dropped tray, and all the loose paper in the corridor sets off in the same direction.
    choices:
      - label: Follow the paper
        check: {attribute: [Reflex, Savvy], difficulty: 7}
        success: {text: You stop the hole with a dinner plate. It is still there., effects: [Patching +1, Pull +1]}
        failure: {text: It is a bigger hole than you had pictured., effects: [roll Injury]}
      - {label: Get people through the door, effects: [Command +1]}
      - {label: See to the ones who were nearest, requires: has Medicine, effects: [Medicine +1]}
  - title: Laid over
    when: term
    text: Your connection is running five months late. You have never had so much time, and you get oddly good at something.
    effects: [any skill +1]
  - title: Weather
    when: term
    text: You take your leave on a planet. Water falls on you out of the sky, unmetered, and nobody comes to fix it.
    effects: ["write: What did you see down there that you still think about?", Survival +1 or Science +1]
  - title: The new intake
    when: term
    requires: age >= 34
    text: Somebody who looks about twelve has been told to follow you around and learn. She writes down everything, the swearing too.
    choices:
      - {label: Teach her properly, effects: [Command +1, "ally: Pia Lindqvist, who will go far"]}
      - {label: Give her your work and put your feet up, effects: [Grit +1, "rival: Pia Lindqvist, who will go far"]}
  - title: An old score
    when: term
    requires: terms >= 2
    text: The lift sticks between decks. The only other passenger is the one person on the Line whom you have been taking care not to meet.
    gm_note: Use a rival or enemy from the sheet, or ask the player who it is. The repair takes nine hours.
    open: true
