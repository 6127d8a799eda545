name: Physician
text: Keep people alive with whatever came on the last ship.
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
  - text: You catch the fever that you were first to describe. It is named after you, which is little comfort on stairs.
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
    text: >-
      Every student on Saint Odile is given one body to learn from, and a letter that its owner wrote. Yours was a barge pilot
      called Hester Munn, who apologises for the liver. She adds that there is something under her left shoulder blade which she
      would like returned to her sister.
    gm_note: The capsule holds half of a course through Harrow Shoal. The sister has the other half.
    choices:
      - label: Take it to the sister yourself
        text: >-
          It is a steel capsule the size of a bean, and the fare is a term's money. The sister says that it took Hester long
          enough.
        effects: [credits -300, "ally: Dilys Munn, retired smuggler"]
      - label: Hand it to the bursar and get on
        text: You learn every nerve that she had and come top in anatomy. The bursar retires suddenly.
        effects: [Medicine 1]
  - title: Fainting before the Dean
    when: refused
    text: >-
      Your interview on Saint Odile is going well until the Dean lifts the cloth off a tray. You wake on the floor, unsuccessful.
      The night sister who is holding your feet up says that the Dean did the same in his day, and that she is short of orderlies.
    choices:
      - label: Push trolleys for a year
        text: By spring you can eat a sandwich next to anything. The pay just covers the sandwich.
        effects: [Medicine 0, "contact: Night Sister Perpetua of Saint Odile"]
      - label: Sell patent tonic instead
        text: It is mostly liquorice and does no harm. The Dean sees you in the advertisement, wearing a white coat.
        effects: [credits +1200, "rival: Dean Aurelio Banks of Saint Odile"]
  - title: One tank and two patients
    text: >-
      A lock fails at the Kettle and two people reach you in the same minute, a welder's apprentice and the woman who pays for
      your hospital. There is one regrowth tank. Whoever does not get it will have only your hands.
    choices:
      - label: Tank for the patron; operate on the boy
        check: {attribute: Wits, skill: Medicine, difficulty: 14}
        success:
          text: It takes eleven hours and a method that you make up as you go. Both of them walk out.
          effects: [Medicine +1]
        failure:
          text: He dies a little before dawn. The patron endows a ward in your name, and you take the long way round it.
          effects: [credits +2000, "note: Will not talk about an apprentice called Col"]
      - label: Tank for the boy; tell the patron why
        text: She lives, without her legs, and moves her money elsewhere. The boy's whole shift comes to give blood.
        effects: ["ally: Col Harkaway, welder", "enemy: Lady Isaude Renn"]
  - title: The healthiest man on Meridian
    text: >-
      Lord Pellam has been dying for thirty years, and has dismissed nine doctors for saying that he is not. He pays superbly. On
      your fourth visit you find, to your astonishment, something real, and he tells you that he has never felt better.
    choices:
      - label: Talk him on to the table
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
      Professor Adair trained you, and for a year you have been quietly finishing her operations. Today she nicks an artery and
      does not see it. In the washroom afterwards she mentions that she has only eight months to go for her pension.
    choices:
      - label: Tell the board
        text: They give you her list and her office. She leaves the plant, and does not answer your letters.
        effects: [promotion, "rival: Professor Ishbel Adair"]
      - label: Be her hands for eight months
        text: She talks and you cut, on top of all your own work. Every paper that comes of it bears her name alone.
        effects: [Medicine +1, "note: Signed eight months of false theatre records"]
  - title: Born between beacons
    text: >-
      The liner Evening Star loses power and gravity just as a steerage passenger goes into labour with twins. You deliver them by
      the light of a toy, with the purser holding you down by the belt. One is given your first name and the other, unfortunately,
      your last.
    effects: [Zero-G 1, "contact: The Oduya family, who send a photograph every year"]
assignments:
  - name: Hospital Surgeon
    text: Bright lamps, long lists and the best tools in the Reach.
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
            text: It is the best work that you have ever done. You are now the only person alive who would know him.
            effects: [credits +3000, "note: Knows the present face of the Corinna's captain"]
          - label: Put him under and call the Wardens
            text: >-
              He wakes in handcuffs with the same nose. The families thank you, and the medical council has questions about
              consent.
            effects: ["contact: The Corinna families' association", "enemy: Captain Auberon Voyle"]
  - name: Frontier Doctor
    text: The only doctor for a week in any direction, and the vet.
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
            text: You keep your voice level for three hours. She lives, and he can never again bear to hear you speak.
            effects: [Leadership +1]
      - title: Paid in turnips again
        text: >-
          Nobody at Far Tolland has seen money since the mine shut, and your fees now amount to four tonnes of turnips, a
          harmonium and a share in a bull. The supply ship is in. Her purser has the year's vaccines and does not take turnips.
        choices:
          - label: Start swapping
            text: Eleven trades later you have the vaccines and, somehow, the harmonium again.
            effects: [Trade +1]
          - label: Pay out of your own savings
            text: You tell nobody, so the whole settlement knows by supper. They give you the rest of the bull.
            effects: [credits -800, "ally: The settlers of Far Tolland"]
  - name: Quarantine Service
    text: Board the ships that nobody else will go near.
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
