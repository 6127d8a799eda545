name: Syndicate
text: Favours, debts and the cargo that no manifest mentions.
story: You go to work for the Syndicate, whose heads are known only as the Table.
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
    requires: not served Syndicate
    text: >-
      Aunt Perpetua, who owns a third of Low Vesper, serves every newcomer from her own pot. As she ladles, she asks for the name and
      address of someone you love. It is only for the files.
    gm_note: Whichever name went into the files, one day the Syndicate knocks at that door.
    choices:
      - label: Tell her the truth
        story: You give her a real name.
        text: She nods, having known already. Their rent is paid from that day on, and they ask you why.
        effects: ["contact: Aunt Perpetua of Low Vesper", "note: The Syndicate knows whom they love, and the address"]
      - label: Invent somebody
        story: You invent a godfather.
        secret: true
        check: {attribute: Charisma, skill: Deception, difficulty: 12}
        success: {text: He is sent a hamper every winter. Somebody signs for it., effects: [Deception +1]}
        failure:
          text: She corrects you gently, down to the door number, and takes your bowl away.
          effects: ["note: Lied to Aunt Perpetua, who has not forgotten"]
  - title: Flowers on the doorstep
    when: accepted
    text: >-
      Nobody tells you in so many words. But your landlord returns the month's rent, the baker will not take your money, and a man
      who once shoved you in a queue comes round with his arm in a sling to apologise. You had never mentioned him to anyone.
    effects: [credits +600, "note: Is careful never to complain about anybody"]
  - title: A name for the work
    when: accepted
    requires: not served Syndicate
    text: >-
      Nobody works for the Table under their own name, and three have lately fallen vacant. You may be the Dentist, Little Sunday or
      Nobody's Fool. Each comes with a hat and a history.
    choices:
      - label: Be the Dentist
        story: You become the Dentist.
        secret: true
        text: People pay up at the sound of it. Several also ask you to look at a tooth.
        effects: [Medicine 0, credits +700]
      - label: Be Little Sunday
        story: You become Little Sunday.
        secret: true
        text: The last one was loved in every kitchen on Low Vesper, and hated in one.
        effects: [Streetwise +1, "enemy: Big Monday"]
      - label: Insist on your own
        story: You say that you will keep your own.
        check: {attribute: Charisma, difficulty: 14}
        success:
          text: There is a long silence, and then someone laughs. You never again have trouble holding a room.
          effects: [Charisma +1]
        failure:
          text: They call you Whatsit.
          effects: ["note: Is known to the underworld as Whatsit"]
  - title: Too honest a face
    when: refused
    requires: not served Syndicate
    text: >-
      The man at the back of the Blue Moth says that you look like a Warden's idea of a criminal. Outside, an actual Warden has reached
      the opposite view. Sergeant Imrie would like to know who was in that room.
    choices:
      - label: Describe everyone
        story: You describe everyone.
        text: She pays by the name. The man from the Blue Moth has four years in which to work out who it was.
        effects: [credits +900, "enemy: Osk Tolliver, late of the Blue Moth"]
      - label: Say you went in for the toilet
        story: You say that you went in to use the toilet.
        text: You spend three nights in a cell with a talkative forger. It is most of the education that you were applying for.
        effects: [Streetwise 1, "note: Has an arrest record on Low Vesper"]
  - title: Driven home
    when: refused
    text: >-
      Two polite men drive you home from the interview by way of the reservoir, where they stop for a while with the engine off. One
      of them takes a call, listens, and says "no, all right". They drop you at your door, and you notice everything, always, from
      then on.
    effects: [Sensors 1 or Stealth 1, "note: Does not accept lifts"]
  - title: Crime on your own account
    when: refused
    text: >-
      The Syndicate is not hiring, so you resolve to go it alone. You have a crowbar, a clerical collar and a tray of watches that
      run for about a day.
    choices:
      - label: Use the crowbar
        story: You begin with the crowbar.
        check: {attribute: Agility, difficulty: 12}
        success:
          text: You get in and out of a pawnshop without waking the parrot.
          effects: [Stealth 1, credits +500]
        failure:
          text: The shop belongs to the Syndicate. They send you a bill for the door, and a man to explain it.
          effects: ["rival: Mr Tench, who explains things"]
      - label: Wear the collar
        story: You put on the collar.
        secret: true
        text: You mean to collect for an orphanage, but people keep telling you their troubles. In the end you have to found one.
        effects: [Persuasion 1, "ally: The orphans of Saint Nobody's"]
      - label: Sell the watches
        text: You learn never to work the same street twice.
        effects: [Deception 1, credits +300]
  - title: The funeral truce
    text: >-
      Both halves of a dock war come unarmed to bury old Benedek Roake. Taking your corner of the coffin, you find it far too heavy,
      and something inside it clinks like rifles.
    choices:
      - label: Steer the bearers into the canal
        story: You steer the bearers towards the canal.
        check: {attribute: Charisma, skill: Deception, difficulty: 13}
        success:
          text: It is a very convincing stumble. Everybody goes home alive, and the widow squeezes your hand.
          effects: ["ally: Ilka Roake, a widow with six wharves"]
        failure:
          text: The lid comes off on the towpath. The ambush is spoiled, and its author saw whose foot went out.
          effects: ["enemy: Young Benedek Roake"]
      - label: Keep walking, and stay near the lid
        story: You keep walking, and stay near the lid.
        text: You are armed before the first hymn ends. Eleven people die, and you still cannot hear the tune.
        effects: [Firearms +1, "note: Was at the Roake funeral"]
  - title: A chair at the Table
    text: >-
      Your mentor, Silas Wren, has begun to forget things, and you have covered for him for months. Now the Table asks you, in private,
      whether he can still be trusted with what he knows. His place would be yours.
    gm_note: Silas remembers where one very old cache is hidden, but only on good days.
    choices:
      - label: Tell them
        story: You tell them.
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
      - label: Put on an apron
        story: You give in, and put on an apron.
        secret: true
        text: The magistrate talks freely in front of waiters. The Table decides that it meant this all along.
        effects: [Etiquette +1]
  - title: Nineteen days behind a wall
    text: >-
      During the Assembly's crackdown you hide behind a false wall in Corrow Deep with Mags Oduya, a disbarred advocate. She passes the
      time by prosecuting you, in a whisper, for everything that you have ever done. By the third week you are getting acquitted.
    effects: [Law +1]
  - title: Aunt Perpetua calls it in
    requires: has Soup with Aunt Perpetua
    text: >-
      Aunt Perpetua sends for you, and there is no soup. She has your file open at the address that it holds. She has never asked
      you for anything, she says, and now there is a judge who needs to be frightened.
    choices:
      - label: Frighten the judge
        story: You frighten the judge.
        text: You leave his own slippers, warmed, inside his locked safe. He retires.
        effects: [Stealth +1, "enemy: Judge Maddern, retired"]
      - label: Warn the judge
        story: You warn the judge instead.
        secret: true
        text: He is her oldest friend, and this is how she finds out who can be trusted with the books.
        effects: [Trade +1, "contact: Judge Maddern, who dines with Aunt Perpetua"]
      - label: Refuse to her face
        story: You refuse, to her face.
        check: {attribute: Charisma, difficulty: 14}
        success:
          text: She looks at you for a full minute, and reaches for the ladle. Word gets round.
          effects: [Charisma +1]
        failure:
          text: She closes the file and says that it is quite all right. You move house twice.
          effects: ["enemy: Aunt Perpetua's nephews"]
  - title: A seat facing the wall
    open: true
    text: >-
      You are asked to dinner by the Table, and given the chair with its back to the door. Somebody has been talking to the Wardens,
      says the host, and everybody here is going to say who they think it is. He will start with you.
    gm_note: >-
      Ask the player whether it was them. Accusing someone makes an enemy, and talking round it is Charisma and Deception 13. The
      informer is the host.
assignments:
  - name: Collector
    text: You call on people who are behind with their payments.
    story: Your job is to call on people who are behind with their payments.
    training: [Melee +1, Firearms +1, Persuasion +1, Streetwise +1, Strength +1]
    risk: {attribute: Strength, skill: Melee, difficulty: 6}
    promotion: {attribute: [Strength, Charisma], difficulty: 12}
    events:
      - title: The piano teacher's hands
        text: >-
          Mr Adeyemi is five months behind, and your orders concern his fingers. He has always wished you good morning on the
          stairs, and he is so pleased to see you that he puts the kettle on.
        choices:
          - label: Pay it yourself
            story: You pay his debt yourself.
            text: You tell him that there was a clerical error. He pretends to believe it.
            effects: [credits -800, "ally: Mr Adeyemi, a piano teacher"]
          - label: Sell the boss on piano lessons
            story: You try to interest the boss in piano lessons.
            check: {attribute: Charisma, skill: Persuasion, difficulty: 11}
            success: {text: The debt is worked off on three tone-deaf nephews., effects: [Persuasion +1]}
            failure: {text: The boss sends someone else., effects: ["enemy: Hob Garrity, who went in your place"]}
          - label: Do the job
            story: You do what you came to do.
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
    story: You run dark ships with false floors, the long way round the beacons.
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
            story: You sit still, and wait.
            text: For thirty hours you learn their scanner's every habit. It costs you two toes.
            effects: [Sensors +1, "note: Has eight toes"]
          - label: Call them and name a figure
            text: Lieutenant Sarr has a daughter on Tarn, and asks for only half the usual.
            effects: [credits -300, "contact: Lieutenant Sarr of Tarn customs"]
  - name: Thief
    text: Other people's locks, and other people's confidence.
    story: You make a study of other people's locks.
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
            story: You offer to go halves.
            text: You work together as if you had rehearsed. Half is less than you promised the Table, and you make up the rest.
            effects: [credits -300, "ally: Juno Pike, a freelance burglar"]
          - label: Lend her the drill and lift the takings
            story: You lend her the drill, meaning to switch the bags.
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
            story: You leave them where they are, and go down to breakfast.
            text: You tell the Table that the stones were paste, and forfeit your stake. She goes on correcting how you hold a fork.
            effects: [Etiquette +1, credits -200]
      - title: Juno Pike needs a drill
        requires: has Two burglars, one safe
        text: >-
          Juno Pike, last seen in the Castellane vault, is sitting on your bed when you get home. She has a plan for the Assembly's
          own strongroom, and it needs two. Whatever happened last time, she says, you were the only one who was ever any good.
        choices:
          - label: Go in by the air shaft
            story: You train for months, and go in by the air shaft.
            check: {attribute: Agility, skill: Stealth, difficulty: 14}
            success:
              text: The strongroom is empty, and has been for years. Still, you can now fold yourself into a suitcase.
              effects: [Agility +1]
            failure:
              text: You stick. She goes for butter, and does come back.
              effects: ["note: Was once buttered out of the Assembly's air shaft"]
          - label: Drive for her
            story: You agree to drive, and nothing more.
            text: She comes out with nothing but forty guards, and you lose them all.
            effects: [Driving +1]
          - label: Sell the plan to the Wardens
            story: You sell the plan to the Wardens.
            secret: true
            text: She has counted on it. While they wait at the strongroom, she robs their pay office, and sends you a tip.
            effects: [credits +1500]
