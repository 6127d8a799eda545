name: Physician
text: Keep people alive with whatever came on the last ship.
story: You take the physician's oath, and seldom finish a meal again.
application: {attribute: Education, difficulty: 12}
entry: [Medicine 0, Science 0, Persuasion 0]
ranks:
  - Dresser
  - {name: House Doctor, effects: [Medicine 1]}
  - {name: Registrar, effects: [Science 1]}
  - {name: Consultant, effects: [Medicine +1]}
  - {name: Chief Physician, effects: [Leadership 1]}
  - {name: Fellow of Saint Odile, effects: [Social Standing +1]}
mishaps:
  - text: >-
      In the thirtieth hour of a shift you put a decimal point in the wrong place. The patient's husband comes to every day of the
      hearing.
    effects: ["enemy: Joachim Sayle, widower"]
  - text: You catch the fever that you were first to describe. It is named after you, which is little comfort when you have to give up work.
    effects: [Strength -1, "note: Has a disease named after them"]
  - text: A tremor starts in your right hand. You diagnose it at once, and wait a month longer than you should to tell anyone.
    effects: [Agility -1]
  - text: You publish what the dust on Corrow Deep does to lungs. The company's lawyers cannot fault the figures, so they start on you.
    effects: [Social Standing -1, "ally: The Corrow Deep miners' sick club"]
  - text: >-
      You take a bullet out of a stranger on your kitchen table and forget to tell the Wardens. She is caught with your very neat
      stitches in her.
    effects: ["contact: Vesna Kroll, bank robber, who pays her debts"]
  - text: One ordinary morning you scrub your hands, and go on scrubbing them, and cannot go in. A porter walks you home.
    effects: ["contact: Abel Munro, hospital porter, who still looks in on you"]
events:
  - title: Your first silent teacher
    when: accepted
    requires: not served Physician
    text: >-
      Every student on Saint Odile is given one body to learn from, and a letter that its owner wrote. Yours was a barge pilot
      called Hester Munn, who apologises for the liver. She adds that there is something under her left shoulder blade which she
      would like returned to her sister.
    gm_note: The capsule holds half of a course through Harrow Shoal. The sister has the other half.
    choices:
      - label: Take it to the sister yourself
        story: You find it, and deliver it yourself.
        text: >-
          It is a steel capsule the size of a bean, and the fare is a term's money. The sister says that it took Hester long
          enough.
        effects: [credits -300, "ally: Dilys Munn, retired smuggler"]
      - label: Hand it to the bursar and get on
        story: You hand the thing to the bursar, and get on with Hester.
        text: You learn every nerve that she had and come top in anatomy. The bursar retires suddenly.
        effects: [Medicine 1]
  - title: The bag with the worn handle
    when: accepted
    text: >-
      A parcel comes from a doctor whom you have never met, who is retiring and picked your name off the list. It is her bag. Every
      instrument has a label saying what it is really for, and the one on the flask says "the relatives".
    effects: ["gear: Doctor Amory's bag, with her labels", "contact: Doctor Amory, retired"]
  - title: Is there a doctor aboard
    when: accepted
    requires: not served Physician
    text: >-
      On the ferry to Saint Odile you let slip where you are going. An hour later the steward wakes you, because a man in second
      class has turned blue. You explain that you have not started yet, and he says that nobody else has even applied.
    choices:
      - label: Do what you can
        story: You go down in your nightclothes and do what you can.
        check: {attribute: [Wits, Education], difficulty: 11}
        success:
          text: It is a plum stone. It crosses the saloon, to applause.
          effects: [Medicine +1]
        failure:
          text: You do everything in the right order, and he dies. His wife thanks you, which is worse.
          effects: ["note: Lost a patient before the first day"]
      - label: Raise a surgeon on the radio
        story: You get on the radio and hunt for a surgeon.
        text: She talks you through it with a fruit knife, swearing steadily. He lives.
        effects: ["contact: Surgeon Ottilie Marsh, known only by voice"]
      - label: Search the passenger list
        story: You go through the passenger list.
        secret: true
        text: You find a horse doctor travelling under a false name. He saves the man, and is arrested at the dock.
        effects: [Investigation 1, "rival: Doctor Fallow, struck off and found out"]
  - title: Fainting before the Dean
    when: refused
    requires: not served Physician
    text: >-
      Your interview on Saint Odile is going well until the Dean lifts the cloth off a tray. You wake on the floor, unsuccessful.
      The night sister who is holding your feet up says that the Dean did the same in his day, and that she is short of orderlies.
    choices:
      - label: Push trolleys for a year
        story: You push trolleys for a year.
        text: By spring you can eat a sandwich next to anything. The pay just covers the sandwich.
        effects: [Medicine 0, "contact: Night Sister Perpetua of Saint Odile"]
      - label: Sell patent tonic instead
        story: You go off and sell patent tonic.
        text: It is mostly liquorice and does no harm. The Dean sees you in the advertisement, wearing a white coat.
        effects: [credits +1200, "rival: Dean Aurelio Banks of Saint Odile"]
  - title: The night bell
    when: refused
    text: >-
      Saint Odile has no post for you, but the hospice behind it needs someone to answer the bell at night. There is nothing to be
      done for anyone there, and you learn how to do it. Mostly they want the window opened, and to be asked what they used to be.
    effects: [Medicine 0, Persuasion +1 or Etiquette +1]
  - title: An illegible verdict
    when: refused
    text: >-
      The medical board gives its reasons in a doctor's handwriting. A porter can make out the "no", but nobody can read the rest. A
      chemist, shown the page, goes into the back and starts making it up.
    choices:
      - label: Take the mixture
        story: You pay the chemist, and take the mixture.
        secret: true
        check: {attribute: Strength, difficulty: 14}
        success:
          text: You have never felt so well in your life. He cannot read it the same way twice.
          effects: [Strength +1]
        failure:
          text: You sleep for three days, and your hair comes back a different colour.
          effects: ["note: Has hair of a colour that was prescribed by mistake"]
      - label: Learn to decipher it
        story: You take the page home to decipher.
        text: It takes months, and turns out to say "nice enough". The chemist hires you to read the others.
        effects: [Investigation 1, credits +300]
      - label: Call on the doctor who wrote it
        text: She cannot read it either, and is ashamed enough to lend you her books.
        effects: [Science 1, "contact: Doctor Imre Sallis of the medical board"]
  - title: One tank and two patients
    text: >-
      A lock fails at the Kettle and two people reach you in the same minute, a welder's apprentice and the woman who pays for
      your hospital. There is one regrowth tank. Whoever does not get it will have only your hands.
    choices:
      - label: Tank for the patron; operate on the boy
        story: You give the patron the tank, and operate on the boy.
        check: {attribute: Wits, skill: Medicine, difficulty: 14}
        success:
          text: It takes eleven hours and a method that you make up as you go. Both of them walk out.
          effects: [Medicine +1]
        failure:
          text: He dies a little before dawn. The patron endows a ward in your name, and you take the long way round it.
          effects: [credits +2000, "note: Will not talk about an apprentice called Col"]
      - label: Tank for the boy; tell the patron why
        story: You give the boy the tank, and tell the patron why.
        text: She lives, without her legs, and moves her money elsewhere. The boy's whole shift comes to give blood.
        effects: ["ally: Col Harkaway, welder", "enemy: Lady Isaude Renn"]
  - title: The healthiest man on Meridian
    text: >-
      Lord Pellam has been dying for thirty years, and has dismissed nine doctors for saying that he is not. He pays superbly. On
      your fourth visit you find, to your astonishment, something real, and he tells you that he has never felt better.
    choices:
      - label: Talk him on to the table
        story: You try to talk him on to the operating table.
        check: {attribute: Charisma, skill: Persuasion, difficulty: 12}
        success:
          text: He has the thing put in a jar and shows it to all nine doctors. You have made him completely happy.
          effects: [credits +3000]
        failure:
          text: He dismisses you, takes up mountaineering and is dead by autumn. The heirs ask why you did nothing.
          effects: ["enemy: The heirs of Lord Pellam"]
      - label: Have the cook put the cure in his porridge
        text: It takes two years and breaks several oaths. He recovers fully and complains of feeling dreadful.
        effects: [Deception +1]
  - title: Professor Adair's hands
    text: >-
      Professor Adair is your teacher, and for months you have been quietly finishing her operations. Today she nicks an artery and
      does not see it. In the washroom afterwards she mentions that she has only eight months to go for her pension.
    choices:
      - label: Tell the board
        text: They give you her list and her office. She leaves the plant, and does not answer your letters.
        effects: [promotion, "rival: Professor Ishbel Adair"]
      - label: Be her hands for eight months
        story: For eight months, you are her hands.
        text: She talks and you cut, on top of all your own work. Every paper that comes of it bears her name alone.
        effects: [Medicine +1, "note: Signed eight months of false theatre records"]
  - title: Born between beacons
    text: >-
      The liner Evening Star loses power and gravity just as a steerage passenger goes into labour with twins. You deliver them by
      the light of a toy, with the purser holding you down by the belt. One is given your first name and the other, unfortunately,
      your last.
    effects: [Zero-G 1, "contact: The Oduya family, who send a photograph every year"]
  - title: The twins come to say thank you
    requires: has Born between beacons
    text: >-
      The twins whom you delivered on the Evening Star are brought to see you, in their best clothes. The one with your last name
      has swallowed something on the way. You get it out with a spoon, and are allowed to keep it.
    effects: [Medicine +1, "gear: A tin whistle, once swallowed"]
  - title: The patient who asks
    open: true
    text: >-
      Captain Ferro has perhaps a month, and her family have begged you to say that it is a chill. On your evening round she sends
      them all out for tea. Then she asks you to sit down, and whether it is worth her starting a long book.
    gm_note: >-
      There need be no roll. She has one thing left to put right, and may ask the character to carry it. Offer her as an ally, or
      her ship's log as gear.
assignments:
  - name: Hospital Surgeon
    text: Bright lamps, long lists and the best tools in the Reach.
    story: Your days are spent in theatre, under bright lamps, with a list that never shortens.
    training: [Medicine +1, Computers +1, Leadership +1, Etiquette +1, Agility +1]
    risk: {attribute: [Wits, Agility], skill: Medicine, difficulty: 5}
    promotion: {attribute: [Education, Social Standing], difficulty: 12}
    events:
      - title: The patient is ticking
        text: >-
          A marine is brought to Saint Odile with a live shell lodged under her ribs. The bomb squad is four hours away and she
          has about one. She is awake, and would like to point out that nobody has to stay.
        choices:
          - label: Clear the theatre and lift it out
            check: {attribute: Agility, skill: Medicine, difficulty: 13}
            success:
              text: You carry it to the airlock in a kidney dish, at a walk. Then you are sick in a bin.
              effects: [Medicine +1, "ally: Corporal Bex Tolliver"]
            failure:
              text: It goes off in the corridor, just after you put it down. She lives, and you count eight fingers.
              effects: [Agility -1, "ally: Corporal Bex Tolliver"]
          - label: Work the remote arms from behind a wall
            text: They are slow, and saving her costs her a lung and her career. She knows that hands would have done better.
            effects: [Computers +1]
      - title: A new face by Tuesday
        text: >-
          A courteous man books your theatre under the name of Smith and wants to look like anyone else. Under the scanner you
          find two earlier faces. The first belonged to the captain who abandoned the liner Corinna with nine hundred aboard.
        gm_note: He left the Corinna on the owners' orders and has kept the message.
        choices:
          - label: Operate, and keep his secret
            story: You operate, and say nothing.
            text: It is the best work that you have ever done. You are now the only person alive who would know him.
            effects: [credits +3000, "note: Knows the present face of the Corinna's captain"]
          - label: Put him under and call the Wardens
            text: >-
              He wakes in handcuffs with the same nose. The families thank you, and the medical council has questions about
              consent.
            effects: ["contact: The Corinna families' association", "enemy: Captain Auberon Voyle"]
  - name: Frontier Doctor
    text: The only doctor for a week in any direction, and the vet.
    story: You go out to the frontier, as the only doctor for a week in any direction, and the vet.
    training: [Medicine +1, Survival +1, Driving +1, Animal Handling +1, Mechanics +1]
    risk: {attribute: [Strength, Wits], difficulty: 6}
    promotion: {attribute: Charisma, difficulty: 13}
    events:
      - title: Across Widow Lake in thaw
        text: >-
          A child at Skerry Farm on Tarn has a burst appendix, and the road round the lake takes nine hours. Straight across the
          ice takes two. It has been groaning since Sunday.
        choices:
          - label: Take the crawler over the ice
            check: {attribute: Agility, skill: Driving, difficulty: 11}
            success:
              text: You drive with the door open and your tracks filling behind you. She is sitting up by morning.
              effects: [Driving +1, "ally: The Skerry family of Tarn"]
            failure:
              text: >-
                The crawler goes through within sight of the shore. You save her in a borrowed nightshirt, and are billed for the
                crawler.
              effects: [credits -1500, "ally: The Skerry family of Tarn"]
          - label: Talk her father through it by radio
            story: You talk her father through the operation by radio.
            text: You keep your voice level for three hours. She lives, and he can never again bear to hear you speak.
            effects: [Leadership +1]
      - title: Paid in turnips again
        text: >-
          Nobody at Far Tolland has seen money since the mine shut, and your fees now amount to four tonnes of turnips, a
          harmonium and a share in a bull. The supply ship is in. Her purser has the year's vaccines and does not take turnips.
        choices:
          - label: Start swapping
            story: You start swapping.
            text: Eleven trades later you have the vaccines and, somehow, the harmonium again.
            effects: [Trade +1]
          - label: Pay out of your own savings
            text: You tell nobody, so the whole settlement knows by supper. They give you the rest of the bull.
            effects: [credits -800, "ally: The settlers of Far Tolland"]
          - label: Brew the vaccine yourself
            story: You try brewing the vaccine yourself.
            check: {attribute: Wits, skill: Science, difficulty: 13}
            success:
              text: It can, as it happens, be grown on turnip.
              effects: [Science +1]
            failure:
              text: You produce forty litres of something else, which the purser accepts gladly.
              effects: ["contact: Purser Dill, who likes a drink"]
  - name: Quarantine Service
    text: Board the ships that nobody else will go near.
    story: In the Quarantine Service, you board the ships that nobody else will go near.
    training: [Medicine +1, Science +1, Xenology +1, Investigation +1, Zero-G +1]
    risk: {attribute: Wits, skill: Science, difficulty: 8}
    promotion: {attribute: [Wits, Education], difficulty: 11}
    events:
      - title: Yellow flag over Pell's Landing
        text: >-
          A settler ship with eight hundred aboard has three cases of a rash that you have never seen. Her air will last six days
          and your cultures need ten. The harbour master holds out a pen and asks whether she may land.
        choices:
          - label: Go aboard and find the cause
            story: You go aboard to look for the cause.
            check: {attribute: Wits, skill: Science, difficulty: 13}
            success:
              text: On the fifth day you trace it to the dye in a batch of blankets. They carry you down the ramp.
              effects: [Investigation +1, "contact: Captain Noor Haddad of the settler ship Providence"]
            failure:
              text: You catch it. Air is ferried up a tank at a time, and it is a year before any of you is let off.
              effects: [age +1, Medicine +1]
          - label: Land them in the desert, on your own authority
            text: You run a tent city for forty days, and nobody dies. The desert turns out to belong to someone.
            effects: [Survival +1, "enemy: Augustin Pell, landowner"]
      - title: The lodger in Mr Ferris
        text: >-
          A prospector back from the ruins on Ister has something wrapped round his spine. It has cured his limp and his drinking,
          and his wife says that he is much nicer now. Regulations say that it must come out, and both of him ask you not to.
        gm_note: Ferris has started to recommend the ruins to his friends.
        choices:
          - label: Take it out
            secret: true
            text: The old Ferris wakes, asks for a drink and weeps. The thing in the jar turns to follow you round the room.
            effects: ["gear: A sealed jar with something patient in it", "rival: Mrs Ferris"]
          - label: Certify him clear, and visit monthly
            secret: true
            text: It answers your questions through him, shyly, over tea. In the second year it begins asking its own.
            effects: [Xenology +1, "note: Let something through quarantine inside Mr Ferris"]
      - title: Mr Ferris has friends
        requires: has The lodger in Mr Ferris
        text: >-
          Nine prospectors from the ruins on Ister come through quarantine together, all sober and all very pleasant. They ask after
          Mr Ferris, whom none of them has met. When you drop your pen, all nine look down at the same instant.
        gm_note: There are about two hundred so far. They really are nicer.
        choices:
          - label: Seal the dock
            story: You seal the dock.
            text: >-
              They wait for months without a cross word. One night they all say goodbye to you, and in the morning they are nine
              frightened drunks.
            effects: [Medicine +1, "enemy: Something under the ruins on Ister"]
          - label: Ask what it wants
            story: You ask what it wants.
            secret: true
            text: It has been alone for a very long time, and would like to see the sea.
            effects: [Xenology +1]
          - label: Devise a test for it
            story: You shut yourself up to devise a test.
            check: {attribute: Wits, skill: Science, difficulty: 14}
            success:
              text: It takes six weeks, and you try it on yourself first. You have never thought so clearly.
              effects: [Wits +1]
            failure:
              text: Your test finds it in everyone, including the cat.
              effects: ["note: Is not quite sure of being alone in there"]
