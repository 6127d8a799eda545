name: Syndicate
text: Favours, debts and the cargo that no manifest mentions.
application: {attribute: [Charisma, Strength], difficulty: 10}
entry: [Streetwise 0, Deception 0, Melee 0]
ranks:
  - Lookout
  - {name: Runner, effects: [Streetwise 1]}
  - {name: Cousin, effects: [Firearms 1]}
  - {name: Keyholder, effects: ["contact: A customs clerk on a monthly envelope"]}
  - {name: Steward, effects: [Leadership +1]}
  - {name: Head of the Table, effects: [credits +3000]}
mishaps:
  - text: The Wardens come through the ceiling in the middle of your birthday dinner. You serve a year, and name nobody.
    effects: [age +1, Law 0]
  - text: Somebody has been talking, and Lucan Frey persuades the Table that it is you. You leave Low Vesper in a laundry sack.
    effects: ["enemy: Lucan Frey, the real informer"]
  - text: A quarrel over two metres of dock ends with a cargo hook through your knee. You are sent flowers and no more work.
    effects: [Agility -1]
  - text: Your patron dies in her sleep, to general astonishment. Her heir has friends of his own, and wants your flat for one of them.
    effects: ["rival: Dario Quince, who inherited everything"]
  - text: A newsfeed runs your face for nine days under the wrong crime. Nobody can afford to be seen with you.
    effects: [Social Standing -1]
  - text: You put a bag down on a tram for a moment. The Table takes what you have, and writes down the rest.
    effects: [credits -1000, "note: Still owes the Syndicate for a bag left on a tram"]
events:
  - title: Soup with Aunt Perpetua
    when: accepted
    text: >-
      Aunt Perpetua, who owns a third of Low Vesper, serves every newcomer from her own pot. As she ladles, she asks for the name and
      address of someone you love. It is only for the files.
    gm_note: Whichever name went into the files, one day the Syndicate knocks at that door.
    choices:
      - label: Tell her the truth
        text: She nods, having known already. Your sister's rent is paid from that day on, and your sister asks you why.
        effects: ["contact: Aunt Perpetua of Low Vesper", "note: The Syndicate knows where their sister lives"]
      - label: Invent somebody
        secret: true
        check: {attribute: Charisma, skill: Deception, difficulty: 12}
        success: {text: Your imaginary godfather gets a hamper every winter. Somebody signs for it., effects: [Deception +1]}
        failure:
          text: She corrects you gently, down to the door number, and takes your bowl away.
          effects: ["note: Lied to Aunt Perpetua, who has not forgotten"]
  - title: Too honest a face
    when: refused
    text: >-
      The man at the back of the Blue Moth says that you look like a Warden's idea of a criminal. Outside, an actual Warden has reached
      the opposite view. Sergeant Imrie would like to know who was in that room.
    choices:
      - label: Describe everyone
        text: She pays by the name. The man from the Blue Moth has four years in which to work out who it was.
        effects: [credits +900, "enemy: Osk Tolliver, late of the Blue Moth"]
      - label: Say you went in for the toilet
        text: You spend three nights in a cell with a talkative forger. It is most of the education that you were applying for.
        effects: [Streetwise 1, "note: Has an arrest record on Low Vesper"]
  - title: The funeral truce
    text: >-
      Both halves of a dock war come unarmed to bury old Benedek Roake. Taking your corner of the coffin, you find it far too heavy,
      and something inside it clinks like rifles.
    choices:
      - label: Steer the bearers into the canal
        check: {attribute: Charisma, skill: Deception, difficulty: 13}
        success:
          text: It is a very convincing stumble. Everybody goes home alive, and the widow squeezes your hand.
          effects: ["ally: Ilka Roake, a widow with six wharves"]
        failure:
          text: The lid comes off on the towpath. The ambush is spoiled, and its author saw whose foot went out.
          effects: ["enemy: Young Benedek Roake"]
      - label: Keep walking, and stay near the lid
        text: You are armed before the first hymn ends. Eleven people die, and you still cannot hear the tune.
        effects: [Firearms +1, "note: Was at the Roake funeral"]
  - title: A chair at the Table
    text: >-
      Your mentor, Silas Wren, has begun to forget things, and you have covered for him for a year. Now the Table asks you, in private,
      whether he can still be trusted with what he knows. His place would be yours.
    gm_note: Silas remembers where one very old cache is hidden, but only on good days.
    choices:
      - label: Tell them
        text: They say that he has gone to a farm on Tarn. You never check.
        effects: [promotion, "enemy: Nessa Wren, who did check"]
      - label: Get him off the world tonight
        text: You find him a room on Saint Odile under another name. Neither of you can go back.
        effects: [leave career, "ally: Silas Wren, on his good days", Deception +1]
  - title: The accidentally good restaurant
    text: >-
      You are given a noodle bar at Pell's Landing to wash money through, and told to keep it empty. Unluckily the cook is a genius.
      There is a queue round the block, and a magistrate wants a regular table.
    choices:
      - label: Keep two sets of books
        check: {attribute: Wits, skill: Trade, difficulty: 10}
        success: {text: You become the first launderer in the Reach to hide honest income., effects: [credits +2500]}
        failure: {text: The tax office finds both sets. You learn a great deal at the hearing., effects: [Law 1, credits -500]}
      - label: Set the cook up elsewhere
        text: It takes your savings. Her replacement is dreadful, and peace returns.
        effects: [credits -400, "ally: Bao Lindqvist, the best cook at Pell's Landing"]
  - title: Nineteen days behind a wall
    text: >-
      During the Assembly's crackdown you hide behind a false wall in Corrow Deep with Mags Oduya, a disbarred advocate. She passes the
      time by prosecuting you, in a whisper, for everything that you have ever done. By the third week you are getting acquitted.
    effects: [Law +1]
assignments:
  - name: Collector
    text: You call on people who are behind with their payments.
    training: [Melee +1, Firearms +1, Persuasion +1, Streetwise +1, Strength +1]
    risk: {attribute: Strength, skill: Melee, difficulty: 6}
    promotion: {attribute: [Strength, Charisma], difficulty: 12}
    events:
      - title: The piano teacher's hands
        text: >-
          Mr Adeyemi is five months behind, and your orders concern his fingers. He taught you your letters, long ago, and he is so
          pleased to see you that he puts the kettle on.
        choices:
          - label: Pay it yourself
            text: You tell him that there was a clerical error. He pretends to believe it.
            effects: [credits -800, "ally: Mr Adeyemi, a piano teacher"]
          - label: Sell the boss on piano lessons
            check: {attribute: Charisma, skill: Persuasion, difficulty: 11}
            success: {text: The debt is worked off on three tone-deaf nephews., effects: [Persuasion +1]}
            failure: {text: The boss sends someone else., effects: ["enemy: Hob Garrity, who went in your place"]}
          - label: Do the job
            text: You are quick, and it is noticed upstairs. The kettle is still boiling when you leave.
            effects: [credits +1500, "note: Broke Mr Adeyemi's hands"]
      - title: Payment in lizard
        text: >-
          A bankrupt trainer on Low Vesper has one asset left, a racing lizard called Second Mortgage. She is three metres long and has
          never finished a race. You are to turn her into money by Friday.
        choices:
          - label: Enter her in the Thursday sweepstake
            text: It turns out that she only wanted somebody to chase. You are that somebody, and she comes second.
            effects: [Animal Handling +1 or Athletics +1]
          - label: Sell her as a champion
            text: The buyer pays well over the debt, and you keep the difference. Then he races her.
            effects: [credits +1800, "rival: Lord Ansty, owner of a stationary lizard"]
  - name: Smuggler
    text: Dark ships, false floors and the long way round the beacons.
    training: [Pilot +1, Navigation +1, Deception +1, Sensors +1, Rigging +1]
    risk: {attribute: Wits, skill: Deception, difficulty: 6}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: Knocking in crate nine
        text: >-
          Two days into Harrow Shoal, a crate of machine parts asks for water. Inside is Teodora Vance, an auditor, on her way to meet
          the people whom she audited.
        gm_note: Vance has memorised the accounts that tie an Assembly member to the Syndicate.
        choices:
          - label: Stage an accident and lose the crate
            check: {attribute: Charisma, skill: Deception, difficulty: 12}
            success: {text: A scorched hold satisfies the Table., effects: ["ally: Teodora Vance, officially dead"]}
            failure:
              text: She gets away, but is seen. You had better keep flying.
              effects: [leave career, "ally: Teodora Vance, an auditor in hiding"]
          - label: Pass in the water and shut the lid
            text: There is a bonus for prompt delivery.
            effects: [credits +2500, "note: Delivered crate nine"]
      - title: Cold past the customs cutter
        text: >-
          You are drifting into Tarn with the reactor off and a hold full of untaxed vaccine when a cutter parks across your path. The
          cabin is at twenty below. The vaccine will outlast you.
        choices:
          - label: Wait them out
            text: For thirty hours you learn their scanner's every habit. It costs you two toes.
            effects: [Sensors +1, "note: Has eight toes"]
          - label: Call them and name a figure
            text: Lieutenant Sarr has a daughter on Tarn, and asks for only half the usual.
            effects: [credits -300, "contact: Lieutenant Sarr of Tarn customs"]
  - name: Thief
    text: Other people's locks, and other people's confidence.
    training: [Stealth +1, Computers +1, Etiquette +1, Driving +1, Agility +1]
    risk: {attribute: Agility, difficulty: 7}
    promotion: {attribute: [Agility, Wits], difficulty: 12}
    events:
      - title: Two burglars, one safe
        text: >-
          After six months of planning you drop into the Castellane vault on Meridian and find someone already kneeling at the safe.
          She has the wrong drill. You have the right one, and nine minutes.
        choices:
          - label: Go halves
            text: You work together as if you had rehearsed. Half is less than you promised the Table, and you make up the rest.
            effects: [credits -300, "ally: Juno Pike, a freelance burglar"]
          - label: Lend her the drill and lift the takings
            check: {attribute: Agility, skill: Stealth, difficulty: 13}
            success: {text: She carries a bag of drill bits over the roofs., effects: [credits +2500, "rival: Juno Pike, a burglar"]}
            failure: {text: You carry a bag of drill bits over the roofs., effects: ["rival: Juno Pike, who still has your drill"]}
      - title: The dowager's false heir
        text: >-
          For a year you pose as a long-lost relation of Dame Orla Fenwick, in order to get at her star sapphires. On the night, the case
          is unlocked and there is a note in it. She has always known, and she has enjoyed the company.
        choices:
          - label: Take the sapphires
            text: Your share is handsome. She reports nothing, and dies that spring.
            effects: [credits +3000, "note: Keeps Dame Orla's note"]
          - label: Go down to breakfast
            text: You tell the Table that the stones were paste, and forfeit your stake. She goes on correcting how you hold a fork.
            effects: [Etiquette +1, credits -200]
