events:
  - title: Somebody else's rejection
    when: refused
    text: >-
      Two letters of refusal arrive in one envelope, and the second is for an Amadou Reyes, three streets away. When you take it round,
      his family is already hanging up the bunting. He answers the door himself.
    choices:
      - label: Show him yours first
        text: You sit on the step together until he is ready to go in. There is a great deal of cake to get through.
        effects: ["ally: Amadou Reyes, turned down on the same day"]
      - label: Say you have the wrong house
        text: You are pulled in anyway, and toast his future for five hours without a flicker. You post the letter in the morning.
        effects: [Deception 1]
  - title: No fare home
    when: refused
    text: >-
      You spent everything on getting to Pell's Landing to be told no, and it took four minutes. A slurry barge will carry you home if
      you work the passage. Alternatively, there is a card game behind the ticket office, and you own a watch.
    choices:
      - label: Work the barge
        text: It calls at fourteen ports, and something breaks at each.
        effects: [Mechanics 1 or Rigging 1]
      - label: Stake the watch
        check: {attribute: Wits, difficulty: 12}
        success: {text: You go home in a cabin with a window., effects: [credits +1200]}
        failure: {text: You go home on the barge., effects: ["rival: Lucky Anouk, who wears your grandfather's watch"]}
  - title: The poisoned reference
    when: refused
    text: >-
      Someone who feels sorry for you lets you see why you were turned away. Your old teacher, Master Orrin, offered to put in a word,
      and the word was "unreliable". He has just written to say how shocked he is.
    gm_note: Orrin was paid to keep the character out. By whom?
    choices:
      - label: Find out why
        check: {attribute: Wits, difficulty: 12}
        success: {text: His debts were cleared that week by a firm that does not exist., effects: [Investigation +1]}
        failure: {text: He finds you going through his bins., effects: ["enemy: Master Orrin, your old teacher"]}
      - label: Write back and thank him
        text: You are so gracious that he cannot sleep. Money begins to arrive, with no note.
        effects: [credits +700]
  - title: The whole street's send-off
    when: accepted
    text: >-
      Word gets out that you have been taken on, and the neighbours pass round a pressure helmet. They cannot afford what is in it.
      Old Mrs Tulloch, who has put in her heating money, is watching to see your face.
    choices:
      - label: Take it, and thank them
        text: You will get a letter every month, asking how their investment is doing.
        effects: [credits +900, "note: The whole street expects great things"]
      - label: Slip it back through their doors
        text: It takes all night, and you miss your own party. Mrs Tulloch sees you, and never says a word.
        effects: [Stealth 0, "ally: Mrs Tulloch, an old neighbour"]
  - title: A dead stranger's place
    when: accepted
    text: >-
      You learn that there was room for you only because Elin Sandoval died in a shuttle crash on her way to take it up. Her father
      comes to find you, carrying the coat that he bought for her first day. It is about your size.
    choices:
      - label: Wear it
        text: It is a very good coat. He writes on her birthday, and you always answer.
        effects: ["gear: An insulated coat with E.S. in the collar", "contact: Mateo Sandoval, a freight clerk"]
      - label: Ask what he wants to know
        text: He wants to know why it fell. You spend your evenings on the crash report, until you can tell him that it was quick.
        effects: [Investigation 1]
  - title: Uncle Bram's last joke
    text: >-
      Your uncle Bram dies on Corrow Deep and leaves you a choice. You may have his savings, or you may have the locked box that he
      slept on for thirty years. Your cousin Lise gets the other.
    gm_note: The deed is good, and somebody has been living there.
    choices:
      - label: Take the savings
        text: They are modest. Lise opens the box, goes very quiet and moves away.
        effects: [credits +1100]
      - label: Take the box
        secret: true
        text: It holds a sandwich and the deed to a moonlet that is on no chart.
        effects: ["gear: The deed to a moonlet called Bram's Rest"]
  - title: Born between decks
    text: >-
      The spaceport lift stops between decks with two people in it, and shortly there are going to be three. The woman's name is Oyelaran
      and she is already giving orders. The emergency line is playing music.
    choices:
      - label: Roll up your sleeves
        text: She does the work, and you do as you are told. The baby gets your name, whether or not it suits.
        effects: [Medicine 1, "note: Has a namesake who was born in a lift"]
      - label: Climb the shaft for help
        check: {attribute: [Strength, Agility], difficulty: 11}
        success: {text: You come back down with a midwife on your back., effects: [Athletics +1]}
        failure: {text: You get stuck. She sends the rescuers back for you., effects: ["contact: Captain Oyelaran, a tug owner"]}
  - title: Love on a six-week delay
    text: >-
      You meet Sasha Verhoeven two days before their ship leaves for the far end of the Reach. The letters take six weeks each way, and
      are the best thing in your life. The latest asks whether you are ever actually going to come.
    choices:
      - label: Spend everything on a visit
        check: {attribute: Charisma, difficulty: 10}
        success: {text: It is even better out loud., effects: [credits -600, "ally: Sasha Verhoeven, your beloved"]}
        failure:
          text: You have nothing to say to each other. With relief, you both go back to writing.
          effects: [credits -600, "contact: Sasha Verhoeven, a faithful correspondent"]
      - label: End it kindly
        text: It takes nineteen drafts. For six weeks more, the loving letters keep arriving.
        effects: [Persuasion 1]
  - title: Officially deceased
    text: >-
      The registry on Meridian regrets to inform you that you have died. Your account is frozen, and you cannot appeal, since appeals
      are open only to the living. There is, however, a funeral grant.
    choices:
      - label: Prove that you are alive
        check: {attribute: Education, difficulty: 11}
        success: {text: You win on a technicality., effects: [Law +1]}
        failure: {text: You are upgraded to missing., effects: [credits -200, "contact: Mr Quill, a sympathetic registrar"]}
      - label: Claim the grant
        text: You sign as next of kin, and find that being dead has its uses.
        effects: [credits +800, "note: Legally dead on Meridian"]
  - title: The night the beacon failed
    text: >-
      You are a passenger on the Marigold when Beacon Twenty goes dark, which has never happened. The navigator needs anyone who can
      count to take star sights. Down in steerage, three hundred people are starting to move towards two lifeboats.
    gm_note: The beacon came back after nine hours. Its log shows that it was switched off from inside.
    choices:
      - label: Take the sights
        text: You call out angles until your voice goes, and somewhere in the night they start to make sense.
        effects: [Navigation 1]
      - label: Stand in the lifeboat door
        check: {attribute: [Charisma, Strength], difficulty: 13}
        success: {text: You ask the first man his name. In the end they all sit down., effects: [Leadership +1]}
        failure: {text: They go over you. One boat launches and is never found., effects: ["note: Cannot stand in a crowd"]}
  - title: Something in the laundry
    text: >-
      A six-legged animal has moved into your spare shirt. It eats solder, purrs at a pitch that opens some doors, and appears on the
      quarantine list between two plagues. An inspector is working his way down the corridor.
    choices:
      - label: Put on the shirt
        text: The inspector asks whether you are well. You name it Grommet.
        effects: [Animal Handling 0, "gear: Grommet, an illegal six-legged pet"]
      - label: Hand it over
        text: There is a bounty. It looks at you all the way down the corridor.
        effects: [credits +600]
  - title: Your brother's sure thing
    text: >-
      Your brother Teo has a plan to sell ice to Tarn, where they have a great deal but, he says, the wrong kind. He needs someone to
      guarantee the loan. Everybody else in the family has stopped opening his letters.
    choices:
      - label: Sign, and go through his figures
        check: {attribute: [Wits, Education], difficulty: 13}
        success: {text: It really is the wrong kind. Nobody is more shaken than Teo., effects: [credits +2500]}
        failure: {text: It melts in customs. He never forgets that you signed., effects: [credits -1000, "ally: Teo, your brother"]}
      - label: Tell him the truth
        text: He finds another backer, and sends you a cutting whenever things go well.
        effects: ["rival: Teo, your brother"]
  - title: Forty days under yellow flag
    text: >-
      One passenger coughs, and your whole ferry is parked off Saint Odile for forty days. You share a cabin with Madame Zhou, once a
      fencing mistress and before that an actress, who cannot bear to see a young person idle. She has two umbrellas and the whole
      of classical drama by heart.
    effects: [Melee 1 or Performance 1]
  - title: Your mother's good days
    text: >-
      A neighbour writes that your mother has started laying the table for people who are dead. There is a decent home on Saint Odile,
      at a price. Or you could spend every free day that you have going back, while she still knows you.
    choices:
      - label: Go back, every time
        text: The fares ruin you, and you learn to lift, dose and soothe. Near the end she tells you all about her child, with pride.
        effects: [Medicine +1, credits -500]
      - label: Pay for the home
        text: She has a window on the garden. The sister in charge writes weekly, and never once reproaches you.
        effects: [credits -1000, "ally: Sister Benedicta of Saint Odile"]
  - title: Witness on Cinder Street
    text: >-
      You see a private skimmer knock down a porter on Cinder Street, and you see who is driving. Next day a lawyer for the Delacourt
      family calls to discuss how dark it was. The porter will not walk again.
    gm_note: Aubrey Delacourt will stand for the Assembly in a few years.
    choices:
      - label: Testify
        text: The porter gets a pension. The driver gets a fine, and a long look at you.
        effects: ["ally: Josef Mbeki, a former porter", "enemy: Aubrey Delacourt of Meridian"]
      - label: Agree that it was dark
        text: The money arrives as a prize in a competition that you did not enter.
        effects: [credits +3000, "note: Was paid to forget Cinder Street"]
  - title: Married on Low Vesper
    text: >-
      You wake on Low Vesper with a headache, a ring and a certificate. Your spouse, one Kit Marlinspike, has left a courteous note and
      taken the early ship. An annulment needs both signatures.
    gm_note: Kit needed a spouse in order to inherit something, and will need one again to keep it.
    choices:
      - label: Track Kit down
        check: {attribute: Wits, difficulty: 12}
        success: {text: It takes four ports. The divorce lunch is delightful., effects: [Investigation 1 or Streetwise 1]}
        failure: {text: You find only Kit's creditors. They are glad to meet family., effects: [credits -500]}
      - label: Let it stand
        text: Every anniversary brings a card from a different world.
        effects: ["contact: Kit Marlinspike, your spouse"]
  - title: A hole like a coin
    text: >-
      A fleck of Harrow Shoal goes through the ferry's lounge during dinner and leaves a hole the size of a coin. The pressure door is
      closing, and you are next to it. An old man at the far table has not understood.
    choices:
      - label: Go for the hole with a tray
        check: {attribute: Agility, difficulty: 11}
        success: {text: The tray holds. The line rewards you with a suit and lessons., effects: [Zero-G 0, "gear: Vacc suit"]}
        failure:
          text: You miss with the tray and use your palm. You both live.
          effects: ["note: A round scar on one palm", "contact: Emeric Dahl, a retired judge"]
      - label: Step through the door
        text: It is what the safety card says to do. You have since learned every drill there is.
        effects: [Survival 1, "note: Always sits next to the door"]
  - title: Half a racing skimmer
    text: >-
      Your friend Dede Anand has bought a wrecked skimmer and entered it for the Saltpan Hundred, in both your names. One of you must
      drive it. The other must lie in the back and hold the fuel line on.
    choices:
      - label: Drive
        check: {attribute: Agility, difficulty: 13}
        success: {text: You come third of the three that finish., effects: [Driving 1, credits +500]}
        failure: {text: You hit the only tree on the Saltpan., effects: [Driving 0, credits -300]}
      - label: Hold the fuel line
        text: You see nothing of the race, but rebuild most of the engine during it. Your eyebrows grow back.
        effects: [Mechanics 1]
  - title: Home is sold for scrap
    text: >-
      The habitat ring where you spent your childhood summers is condemned, and you go to watch it towed into the Kettle. A breaker
      named Halloran lets you aboard for ten minutes. Your height is still marked on your grandmother's door frame, and he cuts it out
      for you without being asked.
    effects: ["gear: A strip of door frame, marked in pencil", "contact: Halloran, a ship breaker at the Kettle"]
  - title: The air rent strike
    text: >-
      The landlord of your block doubles the charge for air, and the tenants stop paying. On the ninth day he turns the fans down.
      His agent stops you on the stairs to say that a list of the ringleaders would be worth something.
    choices:
      - label: Break into the fan room
        check: {attribute: [Wits, Education], difficulty: 12}
        success: {text: You give his penthouse the same air as everyone else. He settles by noon., effects: [Engineering +1]}
        failure: {text: You are found holding the wrong valve., effects: [credits -300, "contact: Rosa Imbert, a tenants' organiser"]}
      - label: Write the list
        text: The fans come back on, and four families are gone by the weekend.
        effects: [credits +1500, "enemy: Rosa Imbert, evicted on your word"]
  - title: A face like yours
    text: >-
      Strangers keep buying you drinks, or leaving the room, and all of them call you Captain Mordaunt. At Pell's Landing a nervous man
      pushes a packet into your hands and says that now you are even.
    gm_note: The real Mordaunt has started using the character's name.
    choices:
      - label: Nod grimly and keep it
        secret: true
        text: It is full of money. The captain hears about it within the month.
        effects: [credits +2000, "enemy: Captain Mordaunt, who has your face"]
      - label: Find its owner
        text: Neither of you can see the likeness, but the captain is touched.
        effects: ["contact: Captain Mordaunt, who is said to have your face"]
  - title: Lamp Night on Tarn
    text: >-
      Snowed in on Tarn for the midwinter feast, you are taken in by the Eskelin family, who lay a place each year for a son lost in
      space. The grandmother, who is nearly blind, takes your hand and calls you by his name. The whole table holds its breath.
    choices:
      - label: Be him for one night
        text: You say that you have been well, and are sorry not to have written. At bedtime she whispers that it was kind of you.
        effects: ["ally: The Eskelin family of Tarn"]
      - label: Ask her to tell you about him
        text: She is silent, and then talks until dawn. He listened for distant ships as a hobby, and you leave with his receiver.
        effects: [Sensors 0, "gear: A home-made signal receiver"]
  - title: The wrong evening class
    text: >-
      You sign up for Conversational Meridian Manners and go to the wrong room. By the time that you are sure, Mr Okafor has learned
      your name, and you are his only student. You have not the heart, and you finish the whole course in Fault-Finding for Obsolete
      Computers.
    effects: [Computers +1]
  - title: Red lung fever
    text: >-
      Red lung comes through the port, and you are among the first to go down. The clinic has one course of the good drug left, and your
      name is next. In the bed beside yours is a docker called Sunniva, whose three children wave through the glass.
    choices:
      - label: Take your turn
        text: You are up in a week, and stay on to help on the ward. Sunniva is there for a long time.
        effects: [Medicine 1]
      - label: Swap the charts
        check: {attribute: Strength, difficulty: 10}
        success: {text: You sweat it out unaided. She works out why., effects: ["ally: Sunniva Brandt, a docker"]}
        failure: {text: You live with a whistle in your chest., effects: [Strength -1, "ally: Sunniva Brandt, who owes you her life"]}
