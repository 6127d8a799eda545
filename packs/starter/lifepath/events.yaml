events:
  - title: Somebody else's rejection
    when: refused
    text: >-
      Two letters of refusal arrive in one envelope, and the second is for an Amadou Reyes, three streets away. When you take it round,
      his family is already hanging up the bunting. He answers the door himself.
    choices:
      - label: Show him yours first
        story: You show him your own letter first.
        text: You sit on the step together until he is ready to go in. There is a great deal of cake to get through.
        effects: ["ally: Amadou Reyes, turned down on the same day"]
      - label: Say you have the wrong house
        story: You say that you have the wrong house.
        text: You are pulled in anyway, and toast his future for five hours without a flicker. You post the letter in the morning.
        effects: [Deception 1]
  - title: No fare home
    when: refused
    text: >-
      You spent everything on getting to Pell's Landing to be told no, and it took four minutes. A slurry barge will carry you home if
      you work the passage. Alternatively, there is a card game behind the ticket office, and you own a watch.
    choices:
      - label: Work the barge
        story: You work your passage.
        text: It calls at fourteen ports, and something breaks at each.
        effects: [Mechanics 1 or Rigging 1]
      - label: Stake the watch
        story: You stake the watch.
        check: {attribute: Wits, difficulty: 12}
        success: {text: You go home in a cabin with a window., effects: [credits +1200]}
        failure: {text: You go home on the barge., effects: ["rival: Lucky Anouk, who wears your watch"]}
  - title: The poisoned reference
    when: refused
    text: >-
      Someone who feels sorry for you lets you see why you were turned away. Your old teacher, Master Orrin, offered to put in a word,
      and the word was "unreliable". He has just written to say how shocked he is.
    gm_note: Orrin was paid to keep the character out. By whom?
    choices:
      - label: Find out why
        story: You set out to learn why.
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
        story: You take it, and thank them.
        text: You will get a letter every month, asking how their investment is doing.
        effects: [credits +900, "note: The whole street expects great things"]
      - label: Slip it back through their doors
        story: You slip the money back through their doors.
        text: It takes all night, and you miss your own party. Mrs Tulloch sees you, and never says a word.
        effects: [Stealth 0, "ally: Mrs Tulloch, an old neighbour"]
  - title: A dead stranger's place
    when: accepted
    text: >-
      You learn that there was room for you only because Elin Sandoval died in a shuttle crash on her way to take it up. Her father
      comes to find you, carrying the coat that he bought for her first day. It is about your size.
    choices:
      - label: Wear it
        story: You put it on.
        text: It is a very good coat. He writes on her birthday, and you always answer.
        effects: ["gear: An insulated coat with E.S. in the collar", "contact: Mateo Sandoval, a freight clerk"]
      - label: Ask what he wants to know
        story: You ask what you can do for him.
        text: He wants to know why it fell. You spend your evenings on the crash report, until you can tell him that it was quick.
        effects: [Investigation 1]
  - title: Uncle Bram's last joke
    text: >-
      Old Bram down the corridor, whom the whole deck calls Uncle, dies and leaves you a choice. You may have his savings, or the
      locked box that he slept on for thirty years. His nurse, Lise, gets the other.
    gm_note: The deed is good, and somebody has been living there.
    choices:
      - label: Take the savings
        story: You take the savings.
        text: They are modest. Lise opens the box, goes very quiet and moves away.
        effects: [credits +1100]
      - label: Take the box
        story: You take the box.
        secret: true
        text: It holds a sandwich and the deed to a moonlet that is on no chart.
        effects: ["gear: The deed to a moonlet called Bram's Rest"]
  - title: Born between decks
    text: >-
      The spaceport lift stops between decks with two people in it, and shortly there are going to be three. The woman's name is Oyelaran
      and she is already giving orders. The emergency line is playing music.
    choices:
      - label: Roll up your sleeves
        story: You roll up your sleeves.
        text: She does the work, and you do as you are told. The baby gets your name, whether or not it suits.
        effects: [Medicine 1, "note: Has a namesake who was born in a lift"]
      - label: Climb the shaft for help
        check: {attribute: [Strength, Agility], difficulty: 11}
        success: {text: You come back down with a midwife on your back., effects: [Athletics +1]}
        failure: {text: You get stuck. She sends the rescuers back for you., effects: ["contact: Captain Oyelaran, a tug owner"]}
  - title: Love on a six-week delay
    when: term
    text: >-
      You meet Sasha Verhoeven two days before their ship leaves for the far end of the Reach. The letters take six weeks each way, and
      are the best thing in your life. The latest asks whether you are ever actually going to come.
    choices:
      - label: Spend everything on a visit
        story: You spend everything on a ticket.
        check: {attribute: Charisma, difficulty: 10}
        success: {text: It is even better out loud., effects: [credits -600, "ally: Sasha Verhoeven, your beloved"]}
        failure:
          text: You have nothing to say to each other. With relief, you both go back to writing.
          effects: [credits -600, "contact: Sasha Verhoeven, a faithful correspondent"]
      - label: End it kindly
        story: You write to end it, as kindly as you can.
        text: It takes nineteen drafts. For six weeks more, the loving letters keep arriving.
        effects: [Persuasion 1]
  - title: Officially deceased
    text: >-
      The registry on Meridian regrets to inform you that you have died. Your account is frozen, and you cannot appeal, since appeals
      are open only to the living. There is, however, a funeral grant.
    choices:
      - label: Prove that you are alive
        story: You set out to prove that you are alive.
        check: {attribute: Education, difficulty: 11}
        success: {text: You win on a technicality., effects: [Law +1]}
        failure: {text: You are upgraded to missing., effects: [credits -200, "contact: Mr Quill, a sympathetic registrar"]}
      - label: Claim the grant
        story: You claim the grant.
        text: You sign as next of kin, and find that being dead has its uses.
        effects: [credits +800, "note: Legally dead on Meridian"]
  - title: The night the beacon failed
    text: >-
      You are a passenger on the Marigold when Beacon Twenty goes dark, which has never happened. The navigator needs anyone who can
      count to take star sights. Down in steerage, three hundred people are starting to move towards two lifeboats.
    gm_note: The beacon came back after nine hours. Its log shows that it was switched off from inside.
    choices:
      - label: Take the sights
        story: You go to help the navigator.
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
        story: You put on the shirt, animal and all.
        text: The inspector asks whether you are well. You name the bulge Grommet.
        effects: [Animal Handling 0, "gear: Grommet, an illegal six-legged pet"]
      - label: Hand it over
        text: There is a bounty. It looks at you all the way down the corridor.
        effects: [credits +600]
  - title: Teo's sure thing
    text: >-
      Your friend Teo has a plan to sell ice to Tarn, where they have a great deal but, he says, the wrong kind. He needs someone to
      guarantee the loan. Everybody else has stopped opening his letters.
    choices:
      - label: Sign, and go through his figures
        story: You sign, and then go through his figures.
        check: {attribute: [Wits, Education], difficulty: 13}
        success:
          text: It really is the wrong kind. Nobody is more shaken than Teo.
          effects: [credits +2500]
        failure:
          text: The ice melts in customs. He never forgets that you signed.
          effects: [credits -1000, "ally: Teo, a man of ideas"]
      - label: Tell him the truth
        story: You tell him what you think of it.
        text: He finds another backer, and sends you a cutting whenever things go well.
        effects: ["rival: Teo, a man of ideas"]
  - title: Forty days under yellow flag
    text: >-
      One passenger coughs, and your whole ferry is parked off Saint Odile for forty days. You share a cabin with Madame Zhou, once a
      fencing mistress and before that an actress, who cannot bear to see a young person idle. She has two umbrellas and the whole
      of classical drama by heart.
    effects: [Melee 1 or Performance 1]
  - title: Mrs Avila's good days
    when: term
    text: >-
      Mrs Avila, who once let you a room and forgot to ask for the rent, has started laying the table for people who are dead. She
      has nobody else. There is a decent home on Saint Odile, at a price, or you could spend every free day going back while she
      still knows you.
    choices:
      - label: Go back, every time
        story: You go back, every time.
        text: You learn to lift, dose and soothe. Near the end she tells you all about her lodger, with pride.
        effects: [Medicine +1, credits -500]
      - label: Pay for the home
        story: You pay for the home.
        text: She has a window on the garden. The sister in charge writes weekly, and never once reproaches you.
        effects: [credits -1000, "ally: Sister Benedicta of Saint Odile"]
  - title: Witness on Cinder Street
    text: >-
      You see a private skimmer knock down a porter on Cinder Street, and you see who is driving. Next day a lawyer for the Delacourt
      family calls to discuss how dark it was. The porter will not walk again.
    gm_note: Aubrey Delacourt will stand for the Assembly in a few years.
    choices:
      - label: Testify
        story: You testify.
        text: The porter gets a pension. The driver gets a fine, and a long look at you.
        effects: ["ally: Josef Mbeki, a former porter", "enemy: Aubrey Delacourt of Meridian"]
      - label: Agree that it was dark
        story: You agree that it was very dark.
        text: The money arrives as a prize in a competition that you did not enter.
        effects: [credits +3000, "note: Was paid to forget Cinder Street"]
  - title: Married on Low Vesper
    text: >-
      In a bar on Low Vesper, a charming stranger called Kit Marlinspike must be married by midnight or lose a fortune. It would be
      on paper only. It is ten to twelve, and the barman is a registrar.
    gm_note: Kit needed a spouse in order to inherit, and will need one again to keep it.
    choices:
      - label: Sign the paper
        story: You sign.
        text: Kit takes the early ship, and every anniversary brings a card from a different world.
        effects: ["contact: Kit Marlinspike, your spouse on paper"]
      - label: Find somebody else in ten minutes
        story: You go from table to table, proposing on Kit's behalf.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: The pianist says yes. They are, annoyingly, very happy.
          effects: [Persuasion +1]
        failure:
          text: Midnight strikes while you are being slapped.
          effects: ["rival: Kit Marlinspike, who was nearly rich"]
      - label: Ask to read the will
        story: You ask to read the will.
        secret: true
        text: It does not say which world's midnight. Kit has another nine hours, and pays for the advice.
        effects: [Law 1, credits +400]
  - title: A hole like a coin
    text: >-
      A fleck of Harrow Shoal goes through the ferry's lounge during dinner and leaves a hole the size of a coin. The pressure door is
      closing, and you are next to it. An old man at the far table has not understood.
    choices:
      - label: Go for the hole with a tray
        story: You snatch up a tray and go for the hole.
        check: {attribute: Agility, difficulty: 11}
        success: {text: The tray holds. The line rewards you with a suit and lessons., effects: [Zero-G 0, "gear: Vacc suit"]}
        failure:
          text: You miss with the tray and use your palm. You both live.
          effects: ["note: A round scar on one palm", "contact: Emeric Dahl, a retired judge"]
      - label: Step through the door
        story: You step through the door.
        text: It is what the safety card says to do. Afterwards you learn every drill there is.
        effects: [Survival 1, "note: Always sits next to the door"]
  - title: Half a racing skimmer
    when: term
    text: >-
      Your friend Dede Anand has bought a wrecked skimmer and entered it for the Saltpan Hundred, in both your names. One of you must
      drive it. The other must lie in the back and hold the fuel line on.
    choices:
      - label: Drive
        story: You take the wheel.
        check: {attribute: Agility, difficulty: 13}
        success: {text: You come third of the three that finish., effects: [Driving 1, credits +500]}
        failure: {text: You hit the only tree on the Saltpan., effects: [Driving 0, credits -300]}
      - label: Hold the fuel line
        story: You lie in the back.
        text: You see nothing of the race, but rebuild most of the engine during it. Your eyebrows grow back.
        effects: [Mechanics 1]
  - title: Home is sold for scrap
    when: term
    text: >-
      The habitat ring where you first rented a room is condemned, and you go to watch it towed into the Kettle. A breaker named
      Halloran lets you aboard for ten minutes. Everyone who ever lodged there has signed the door frame, and he cuts out your part
      without being asked.
    effects: ["gear: A strip of door frame, signed in pencil", "contact: Halloran, a ship breaker at the Kettle"]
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
        story: You write him his list.
        text: The fans come back on, and four families are gone by the weekend.
        effects: [credits +1500, "enemy: Rosa Imbert, evicted on your word"]
  - title: A face like yours
    text: >-
      Strangers keep buying you drinks, or leaving the room, and all of them call you Captain Mordaunt. At Pell's Landing a nervous man
      pushes a packet into your hands and says that now you are even.
    gm_note: The real Mordaunt has started using the character's name.
    choices:
      - label: Nod grimly and keep it
        story: You nod grimly, and pocket the packet.
        secret: true
        text: It is full of money. The captain hears about it within the month.
        effects: [credits +2000, "enemy: Captain Mordaunt, who has your face"]
      - label: Find its owner
        story: You track down the real captain, and hand it over.
        text: Neither of you can see the likeness, but the captain is touched.
        effects: ["contact: Captain Mordaunt, who is said to have your face"]
  - title: Lamp Night on Tarn
    text: >-
      Snowed in on Tarn for the midwinter feast, you are taken in by the Eskelin family, who lay a place each year for a son lost in
      space. The grandmother, who is nearly blind, takes your hand and calls you by his name. The whole table holds its breath.
    choices:
      - label: Be him for one night
        story: For one night, you are her grandson.
        text: You say that you have been well, and are sorry not to have written. At bedtime she whispers that it was kind of you.
        effects: ["ally: The Eskelin family of Tarn"]
      - label: Ask her to tell you about him
        story: You say gently who you are, and ask about him.
        text: She is silent, and then talks until dawn. He listened for distant ships as a hobby, and you leave with his receiver.
        effects: [Sensors 0, "gear: A home-made signal receiver"]
  - title: The wrong evening class
    when: term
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
        story: You take the drug.
        text: You are up in a week, and stay on to help on the ward. Sunniva is there for a long time.
        effects: [Medicine 1]
      - label: Swap the charts
        story: You swap your chart for hers.
        check: {attribute: Strength, difficulty: 10}
        success: {text: You sweat it out unaided. She works out why., effects: ["ally: Sunniva Brandt, a docker"]}
        failure: {text: You live with a whistle in your chest., effects: [Strength -1, "ally: Sunniva Brandt, who owes you her life"]}
  - title: Delacourt stands for the Assembly
    when: term
    requires: has Witness on Cinder Street
    text: >-
      Aubrey Delacourt, whom you saw at the wheel on Cinder Street, is standing for the Assembly on a promise of safer roads. His
      face is on every wall. A reporter has found your name, and so has his agent.
    choices:
      - label: Tell the reporter everything
        story: You tell the reporter everything, including your own part.
        text: He loses by ninety votes. Your windows are broken twice.
        effects: ["contact: Nell Farrow of the Meridian Lamp", "enemy: The Delacourt family"]
      - label: Stand up at his rally
        story: You stand up at his rally.
        check: {attribute: Charisma, difficulty: 14}
        success:
          text: You ask one question, and wait. You had not known that you could make two thousand people so quiet.
          effects: [Charisma +1]
        failure:
          text: The band is told to play.
          effects: ["note: Was carried out of a Delacourt rally"]
      - label: See what the agent offers
        story: You see what the agent has to offer.
        secret: true
        text: It is a long holiday, paid in advance. You read the result on a beach.
        effects: [credits +2000]
  - title: Grommet has news
    when: term
    requires: has "Grommet, an illegal six-legged pet"
    text: >-
      Grommet disappears for a week, and every door on your corridor starts opening by itself. You find her behind the fuse box with
      seven young, all purring. By the time that you have found homes for them, you know a good deal about both animals and locks.
    effects: [Animal Handling +1 or Computers +1]
  - title: Kit needs a signature
    when: term
    requires: has "Kit Marlinspike, your spouse on paper"
    text: >-
      Kit Marlinspike turns up with flowers and a lawyer. To keep the inheritance, the two of you must convince three trustees, over
      a weekend, that you are devoted. Kit has brought a list of your pet names.
    choices:
      - label: Play it to the hilt
        story: You play it to the hilt.
        check: {attribute: Charisma, difficulty: 14}
        success:
          text: A trustee weeps. You are a little more charming ever after, and cannot turn it off.
          effects: [Charisma +1]
        failure:
          text: You call Kit by the lawyer's name. The estate goes to a home for parrots.
          effects: ["rival: Kit's lawyer, who was on commission"]
      - label: Ask for half
        story: You ask for half.
        text: You get a tenth, and a real look of respect.
        effects: [credits +1800]
      - label: Tell the trustees the truth
        story: You tell the trustees the truth.
        secret: true
        text: They say that it is the most honest marriage they have examined, and sign.
        effects: [Persuasion +1]
  - title: The street wants its dividend
    when: term
    requires: has The whole street's send-off
    text: >-
      A letter comes from the street that once passed round a helmet for you. Mrs Tulloch's roof has fallen in, and the landlord
      says that it is her own affair. Nobody is asking for anything, and all forty of them have signed.
    choices:
      - label: Go back and mend it
        story: You go back and mend it yourself.
        text: She holds the ladder, and tells passers-by what you have become.
        effects: [Mechanics +1]
      - label: Write to the landlord
        story: You write to the landlord.
        check: {attribute: [Wits, Education], difficulty: 12}
        success:
          text: Your letter is so alarming that he does the whole street.
          effects: [Law +1]
        failure:
          text: He puts up the rents.
          effects: ["enemy: Mr Scrope, a landlord"]
      - label: Send what you have
        text: They put up a small plaque, with your name spelt wrong.
        effects: [credits -900, "ally: The whole street"]
  - title: Blamed for Captain Mordaunt
    when: term
    requires: has A face like yours
    text: >-
      You wake to find someone sitting on the end of your bed with a pistol, who has come nine weeks to kill Captain Mordaunt. You
      explain about the face. She says that the captain always says that.
    choices:
      - label: Prove who you are
        story: You set about proving who you are.
        check: {attribute: [Wits, Charisma], difficulty: 12}
        success:
          text: It takes until dawn, and she agrees that nobody would invent such a life.
          effects: [Persuasion +1]
        failure:
          text: She gives you a day's start, in case.
          effects: ["enemy: Ione Sark, who is hunting your face"]
      - label: Go for the pistol
        story: You go for the pistol.
        check: {attribute: Agility, difficulty: 14}
        success:
          text: You have it before you know that you have moved, and you sleep lightly ever after.
          effects: [Agility +1]
        failure:
          text: It goes off, through the pillow and your ear. She is mortified.
          effects: ["note: Has a notch in one ear, meant for Captain Mordaunt"]
      - label: Ask what the captain did
        story: You ask what the captain did.
        secret: true
        text: By the end you are making her breakfast and offering to help.
        effects: ["ally: Ione Sark, who is hunting Captain Mordaunt"]
  - title: Summoned to your own inquest
    when: term
    requires: has Officially deceased
    text: >-
      The registry on Meridian has reopened the matter of your death, and now suspects foul play. As the last person to see you
      alive, you are the chief suspect. You conduct your own defence, and produce the victim.
    effects: [Law +1, "note: Has been acquitted of their own murder"]
  - title: The namesake's birthday
    when: term
    requires: has Born between decks
    text: >-
      A drawing comes in the post, from the child who was born in the spaceport lift. It shows a box with three people in it, and
      you are the one with enormous arms. You put it up wherever you sleep, and find yourself trying to live up to it.
    effects: ["gear: A child's drawing of a lift", "check Strength 12+: Strength +1"]
  - title: The lifeboat from the Marigold
    when: term
    requires: has The night the beacon failed
    text: >-
      A salvage crew finds one of the Marigold's lifeboats, and writes to everyone who was aboard on the night that the beacon
      failed. Its clock shows that nine hours have passed. There is nobody in it, the seats are warm, and on one of them is a coat
      that you are still wearing.
    gm_note: Whatever switched off Beacon Twenty made a copy of the ship. The rest of the copy is still out there.
    effects: ["gear: A second coat, the same as yours", Xenology 1]
  - title: Teo has another idea
    when: term
    requires: has Teo's sure thing
    text: >-
      Teo is at the door with a folder. He says that he has learned a great deal from the business with the ice, and that this time
      it is sand. He does not want money, only a day of your time and your honest face.
    choices:
      - label: Go along to the investors
        story: You go along to meet the investors.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: It is, it seems, exceptionally good sand.
          effects: [credits +1800]
        failure:
          text: One of them asks what it is for, and you both look at each other.
          effects: ["rival: Madam Orsk, who invested in sand"]
      - label: Read the folder properly
        story: You sit him down and read the folder properly.
        text: There is one real idea in it, on the back. It becomes a small, dull, sound business.
        effects: [Trade +1]
      - label: Hide until he goes
        story: You hide until he goes.
        secret: true
        text: He talks through the letter box for two days. You learn to cross a room without a sound.
        effects: [Stealth 1, "gear: A free sample of sand"]
  - title: Ormerod Mining remembers
    when: term
    requires: has The Ormerod bursary and terms >= 1
    text: >-
      A man from Ormerod Mining calls about the bursary that it once offered you. One of your year at the University now leads the
      miners' union, and the company would be glad of any little memory. He has brought a list of what it already knows about you.
    choices:
      - label: Give him something
        story: You give him something small.
        text: It is in the papers within a week, much larger.
        effects: [credits +1500, "enemy: Jonas Reyk of the miners' union"]
      - label: Invent a scandal that will not stand up
        story: You invent a scandal that will not stand up.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: The company prints it, is sued and pays for a new union hall.
          effects: [Deception +1]
        failure:
          text: He checks.
          effects: ["enemy: The Ormerod Mining Company"]
      - label: Warn your old classmate
        text: He does not remember you at all, and is very moved.
        effects: ["ally: Jonas Reyk of the miners' union"]
  - title: A visit from Corin Thale
    when: term
    requires: has The names in the locker and terms >= 1
    text: >-
      A stranger sits down by you on a ferry and recites the names inside your old locker at Fort Halcyon, in order, stopping before
      the last. He has been dead for some years, officially. He wanted to see who got the locker, and before he gets off he shows
      you how he knew that you were being followed.
    gm_note: Thale is gathering the families of the six dead cadets, and will need a ship.
    effects: [Stealth +1 or Investigation +1, "contact: Corin Thale, who was never a cadet"]
  - title: The goose is promoted
    when: term
    requires: has Keeper of the regimental goose and terms >= 1
    text: >-
      A signal from Fort Halcyon orders you to attend the goose's promotion to major, as she will not let anyone else pin it on. You
      have not met for years. She walks the whole length of the square, bites you once, and leans against your leg for the anthem.
    effects: [Animal Handling +1, "contact: The Commandant of Fort Halcyon, who fears the goose"]
  - title: A call from your own number
    when: term
    open: true
    text: >-
      In the dead of night you get a call from your own number, with the six-week delay of the far beacons. The voice is yours, and
      very tired. It says that there is only time for one question.
    gm_note: >-
      Let the player ask it. Answer truthfully, with something that you mean to use in the campaign, and put the answer on the sheet
      as a note.
  - title: A day with nothing in it
    when: term
    open: true
    text: >-
      Your ship is a day late, nobody knows where you are, and the port has a sea. It is the first time in years that nothing has
      been expected of you. On the harbour wall, a stranger moves along to make room.
    gm_note: >-
      This is a quiet scene, with no roll. Ask what the character does with the day, and what they tell a person whom they will
      never see again.
