name: Wardens
text: The police of the Reach, three weeks from the nearest help.
story: You put on the Wardens' grey coat, and are the law wherever you happen to be standing.
application: {attribute: [Wits, Strength], difficulty: 11}
entry: [Law 0, Investigation 0, Streetwise 0]
ranks:
  - Probationer
  - {name: Warden, effects: [Law 1]}
  - {name: Sergeant, effects: [Streetwise 1]}
  - {name: Inspector, effects: [Investigation +1]}
  - {name: Superintendent, effects: [Leadership 1]}
  - {name: High Warden, effects: [Social Standing +1]}
mishaps:
  - text: You arrest an Assembly member's nephew, correctly, in front of witnesses. Your post is abolished the following week.
    effects: ["enemy: Assembly member Corvin Ashlar"]
  - text: You step between two brothers in a bar on Corrow Deep. It is the first thing that they have done together in years, and you are invalided out.
    effects: [Strength -1]
  - text: A kilo of dreamsalt leaves the evidence store under your signature. It is a very good copy of your signature.
    effects: [Social Standing -1, "note: Was framed by someone at the same station"]
  - text: >-
      The man you put away six years ago turns out to have been telling the truth. You unlock the cell yourself and leave your
      badge in it.
    effects: ["contact: Emmerich Daw, who has not decided whether to forgive you"]
  - text: You chase a pickpocket across the roofs of Low Vesper and find that one of them is an awning. She calls the ambulance, and that is your last chase.
    effects: [Agility -1, "contact: Tuppence, a pickpocket with a conscience"]
  - text: You give evidence against your own shift. After that your calls for help go unanswered, and you take the hint.
    effects: [Law 1, "enemy: Sergeant Bram Hollis and the old night shift"]
events:
  - title: A dead warden's number
    when: accepted
    requires: not served Wardens
    text: >-
      Badges are handed down, and yours is 4417. When you pin it on, the canteen at Pell's Landing goes quiet. Its last owner, Ada
      Quill, walked out of an airlock in the middle of a case, and her notebook is still taped behind your locker.
    gm_note: Quill was tracing ships that dock twice under different names. The superintendent signed for all of them.
    choices:
      - label: Keep the notebook
        text: You start to learn the job from her margins. Within a week, somebody has searched your room.
        effects: [Investigation 1, "enemy: Whoever killed Warden Ada Quill"]
      - label: Hand it in
        text: The superintendent thanks you warmly, puts it in a drawer and takes a kind interest in you from then on.
        effects: ["contact: Superintendent Lorne Massey"]
  - title: The drawer of lost children
    when: accepted
    requires: not served Wardens
    text: >-
      Before you are sworn, the sergeant pulls out a drawer of photographs and tells you to pick one. Every warden carries a child
      who was never found. Yours is called Minna, has a tooth missing and would be thirty-one by now.
    gm_note: Minna is alive, under another name, and does not know that anyone ever looked.
    effects: ["gear: A photograph of Minna, aged six", Investigation 1]
  - title: A wallet on the station steps
    when: accepted
    text: >-
      On your way to be sworn in you find a fat wallet on the station steps. Across the road, a man is reading a newspaper upside
      down. It could hardly be more plainly a test.
    choices:
      - label: Hand it in
        story: You hand it in.
        secret: true
        text: It is no test. It belongs to a grateful judge, and the man with the newspaper is merely a poor reader.
        effects: ["contact: Judge Amara Lisk, who loses things"]
      - label: Arrest the man with the newspaper
        story: You cross the road and arrest the man.
        secret: true
        text: He is wanted on four worlds, and is as surprised as you are.
        effects: [Streetwise 1, "enemy: Upside-Down Harris, pickpocket"]
      - label: Trace the owner yourself
        story: You set out to trace the owner yourself.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: You do it from a laundry ticket, and are only an hour late for your oath.
          effects: [Investigation +1]
        failure:
          text: You are stopped with another person's wallet, and meet your colleagues that way.
          effects: ["note: Was arrested on the way to being sworn in"]
  - title: Wanted under your own name
    when: refused
    text: >-
      The Wardens regret that they cannot employ a person who is wanted on three worlds for selling imaginary livestock. This is
      news to you. The photograph shows a cheerful stranger, last seen on Tarn, who has been you for five years.
    choices:
      - label: Track the other you down
        story: You go after the other you.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: You make the arrest yourself and clear your name. The intake has closed, but there is a reward.
          effects: [Investigation 1, credits +400]
        failure:
          text: You miss them by an hour and are handed their hotel bill.
          effects: [credits -300, "rival: A swindler who does rather well as you"]
      - label: Clear your name by the proper forms
        story: You send for the proper forms.
        text: It takes all year and fourteen sworn statements. By the end the clerks are asking you how things are done.
        effects: [Law 1, credits -200]
  - title: Number four in the line
    when: refused
    text: >-
      The Wardens will not have you, but say that you have a useful sort of face, and pay you to stand in identity parades. You are
      picked out six times. Between parades you get to know nearly every criminal at Pell's Landing.
    effects: [Streetwise +1, credits +200]
  - title: The street that nobody patrols
    when: refused
    text: >-
      The week that the Wardens turn you down, someone starts trying the doors in Tallow Lane at night. The station says that no
      crime has been committed. In the mornings, small things have been moved in the children's rooms.
    gm_note: He used to live there, and is looking for something that he hid as a boy.
    choices:
      - label: Sit up on the roofs
        story: You take to sitting up on the roofs.
        check: {attribute: Agility, difficulty: 14}
        success:
          text: After forty nights you can cross the lane without a sound. You land behind him, and he never comes back.
          effects: [Agility +1]
        failure:
          text: You see nobody. One dawn you find that a blanket has been put over you.
          effects: ["note: Never caught the visitor of Tallow Lane"]
      - label: Organise the neighbours
        text: Sixty people take turns with a saucepan and a spoon. It stops, and they keep up the rota for the company.
        effects: [Leadership 1, "contact: The Tallow Lane watch"]
      - label: Change every lock in the lane
        story: You change every lock in the lane.
        text: It takes a month. The day after you finish, a full set of the new keys is left on your pillow.
        effects: [Mechanics 1, "gear: Keys to every door in Tallow Lane"]
  - title: Known to the interviewing officer
    when: refused
    requires: served Syndicate
    text: >-
      The warden who interviews you has your Syndicate file on the desk, and needs both hands to open it. She reads you her
      favourite parts. Then she shuts the door, and says that although she cannot hire you, she could pay you by the hour.
    effects: [credits +700, "contact: Inspector Oyama, who pays by the hour"]
  - title: The Friday envelope
    text: >-
      Every Friday an envelope from Madam Oyelaran's casino appears in each locker at your station on Low Vesper. Nobody is asked
      to do anything for it. Your partner, who has a sick husband, is watching to see what you do with yours.
    choices:
      - label: Pocket it
        story: You pocket it.
        text: Nothing happens, for years. She is a patient woman and keeps excellent accounts.
        effects: [credits +2500, "note: Is in Madam Oyelaran's book, with a favour still to be named"]
      - label: Slip it into your partner's locker
        text: >-
          Neither of you ever mentions it. The rest of the shift notices that your hands are clean and stops talking when you come
          in.
        effects: ["ally: Warden Sefa Tuala, your old partner", "rival: Desk Sergeant Mott"]
      - label: Mark the notes and follow them
        check: {attribute: Wits, skill: Investigation, difficulty: 14}
        success:
          text: The trail ends at the superintendent. Everyone below him moves up a place.
          effects: [promotion, "enemy: Madam Oyelaran of Low Vesper"]
        failure:
          text: The only marked notes ever found are the ones in your own locker.
          effects: [leave career]
  - title: Stolen air on Level Nine
    text: >-
      Someone is tapping the company's air main on Corrow Deep. You follow the hose to a worked-out gallery, where a retired
      driller named Oskar Venn is running a school for thirty children who are on nobody's register. He asks whether the arrest
      can wait until after fractions.
    choices:
      - label: Report a leak
        story: You go back and report a leak.
        text: You describe a crack so convincingly that the company pays to have it mended every year.
        effects: [Deception 1, "note: Signs a false report each year for the school on Level Nine"]
      - label: Arrest him, and read the charter aloud in court
        text: >-
          Clause eighty obliges the company to school every child in the warren. Venn still gets eight months, and so the children
          get a stranger.
        effects: [Law +1, "enemy: Factor Greaves of the Corrow Air Company"]
  - title: Mr Pomfret confesses again
    text: >-
      Mr Pomfret has confessed to every crime at the Kettle for twenty years, and it is your turn to give him his tea. Today he
      confesses to a payroll robbery, in unusual detail. It is not due to happen until tomorrow.
    gm_note: Pomfret's room shares an air duct with a bar where jobs are planned. Many of his old confessions hold real evidence.
    choices:
      - label: Lie in wait, on your own time
        story: You lie in wait at the pay office, on your own time.
        secret: true
        text: Four robbers arrive exactly as confessed. Pomfret is hurt that you have given them the credit.
        effects: [Stealth +1, "enemy: The Dunnock brothers, payroll robbers"]
      - label: Walk him home and look round
        secret: true
        text: The payroll goes, but you find the air duct by his bed, through which he hears half the plots in the yards.
        effects: ["contact: Mr Pomfret, who hears everything and thinks that he did it"]
  - title: The knock at Number Twelve
    text: >-
      A shuttle goes down at Pell's Landing with nineteen aboard, and you are given the list and a pair of clean gloves. At the
      twelfth door, Mrs Achebe sees your face and asks you not to say it until she has finished the washing-up. You dry.
    effects: [Persuasion 1 or Etiquette 1]
  - title: Ada Quill's last page
    requires: has A dead warden's number
    text: >-
      A ship docks under two names in one night, and the harbour clerk rings badge 4417, as he was once told to. He has been waiting
      years for someone to answer. He gives you the page that Ada Quill left with him, on the evening that she died.
    gm_note: The page names the superintendent, and one person above him.
    effects: [Investigation +1, "gear: The last page of Ada Quill's notebook"]
  - title: The man on the ledge
    open: true
    text: >-
      A man is sitting on the outside of the rail, ninety levels up the main shaft of Corrow Deep, with his lunch beside him. He
      says that he has not decided anything, and that you may stay if you do not come closer. Help is forty minutes away.
    gm_note: >-
      Check that the table is content to play this. He signed off the lift that fell last year. Listening should count for more than
      any roll, and he may become an ally.
assignments:
  - name: Dock Patrol
    text: Walk the berths at night and know everybody's mother.
    story: You walk the docks at night, until you know everybody's mother.
    training: [Streetwise +1, Melee +1, Athletics +1, Driving +1, Animal Handling +1]
    risk: {attribute: [Strength, Charisma], skill: Streetwise, difficulty: 6}
    promotion: {attribute: Charisma, difficulty: 12}
    events:
      - title: A crowd at Lock Four
        text: >-
          Two hundred dockers have brought the foreman whose shortcut killed their friends to Lock Four, and they have not brought
          him a suit. You are the only warden on the deck. You know nearly all of them by name.
        choices:
          - label: Stand in the lock and use the names
            story: You go and stand in the lock.
            check: {attribute: Charisma, skill: Streetwise, difficulty: 12}
            success:
              text: You ask after their children, one at a time, until it is only some people standing in a corridor.
              effects: [Leadership +1]
            failure:
              text: They lift you aside quite gently. Afterwards you have to write down who was there.
              effects: ["enemy: The Pell's Landing dockers' lodge"]
          - label: Pull the fire alarm and drag him out
            text: You fight through waist-deep foam with a man who does not thank you. He is fined fifty credits.
            effects: [Melee +1, "rival: Nan Corrigal, a docker's widow"]
      - title: Constable Truffle's nose
        text: >-
          Your partner Truffle, a customs hog with eleven years' service, has lost her sense of smell and is hiding it by accusing
          people at random. So far she has been right four times in five. Her yearly test is on Monday, and failed hogs are sold
          by weight.
        choices:
          - label: Work out a system of signals
            text: You cough, she sits, and the examiner calls her a marvel. From now on you have to spot the smugglers for both of you.
            effects: [Animal Handling +1 or Streetwise +1]
          - label: Outbid the butcher
            story: You let her fail, and outbid the butcher.
            text: She takes up most of your quarters and still arrests your guests.
            effects: [credits -400, "gear: Truffle, a retired customs hog"]
          - label: Learn to do the smelling yourself
            story: You resolve to do the smelling yourself.
            check: {attribute: Wits, difficulty: 13}
            success:
              text: By Monday you can tell dreamsalt from soap, and soon you notice everything. The examiner passes you both.
              effects: [Wits +1]
            failure:
              text: You accuse the examiner. Luckily, he is one of the four in five.
              effects: ["enemy: Examiner Boyle, smuggler"]
  - name: Detective Branch
    text: Ask the same question until the answer changes.
    story: In the Detective Branch, you ask the same question until the answer changes.
    training: [Investigation +1, Computers +1, Deception +1, Science +1, Wits +1]
    risk: {attribute: Wits, skill: Investigation, difficulty: 6}
    promotion: {attribute: [Wits, Education], difficulty: 13}
    events:
      - title: Drowned in a dry dock
        text: >-
          A shipwright is found at the Kettle in a sealed suit, with his lungs full of seawater. The nearest sea is five weeks
          away. Your chief would like it to be natural causes by the weekend.
        gm_note: The director's private ocean tank holds something that was not bought legally and is not a fish.
        choices:
          - label: Find the sea
            story: You go looking for the sea.
            check: {attribute: Wits, skill: Investigation, difficulty: 13}
            success:
              text: It is in the yard director's private quarters, behind glass, with a ladder. His butler takes the blame.
              effects: [Science +1, "enemy: Director Halloran Teague of the Kettle"]
            failure:
              text: You test every tank in the yards but one. The widow still calls on the first of each month.
              effects: ["note: Carries the unsolved file of the drowned shipwright"]
          - label: Write it up as an accident at work
            text: That way the widow gets a pension. You get a bonus, from no department that you have heard of.
            effects: [credits +1500]
      - title: Godparent under a false name
        text: >-
          After months under cover with the Marchetti forgers on Low Vesper, you are the best engraver they have and godparent
          to the baby. The raid is set for the naming feast. Old Lucia Marchetti has knitted you something.
        choices:
          - label: Give the signal
            story: You give the signal.
            text: Fourteen arrests, and a commendation. She finishes the second sleeve in prison and sends it without a note.
            effects: [promotion, "enemy: The Marchetti family"]
          - label: Send the baby's parents out for ice
            text: They look at you, take the child and do not come back. Your handler can count, but cannot prove anything.
            effects: [Deception +1, "rival: Inspector Kell, your old handler"]
  - name: Beacon Circuit
    text: One cutter, nine settlements and a book of warrants.
    story: Your beat is the beacon circuit, with one cutter, nine settlements and a book of warrants.
    training: [Pilot +1, Firearms +1, Law +1, Survival +1, Navigation +1]
    risk: {attribute: [Agility, Wits], difficulty: 7}
    promotion: {attribute: Wits, difficulty: 11}
    events:
      - title: Five weeks with Silas Crake
        text: >-
          You are taking the poisoner Silas Crake to trial on Meridian when the cutter's air plant fails. He used to service that
          model, and offers from his cell to help. All he needs is his hands free and the key to the chemical locker.
        choices:
          - label: Unlock the cell
            story: You unlock the cell.
            secret: true
            text: He mends it, makes supper and goes back inside. Years later he is still hurt that you did not eat.
            effects: ["contact: Silas Crake, poisoner, who writes from prison"]
          - label: Have him talk you through it
            story: You leave the cell locked, and have him talk you through it.
            check: {attribute: Wits, difficulty: 12}
            success:
              text: You follow every instruction but the last, which you look up. He says that it was worth a try.
              effects: [Engineering +1]
            failure:
              text: You wake two days later with a pillow under your head. The air is perfect and the lifeboat has gone.
              effects: ["enemy: Silas Crake, poisoner, at large"]
      - title: The feud at Candle End
        text: >-
          The two families at Candle End have been shooting at each other for thirty years over a boundary stone. On your way in
          you check the survey. The glacier has been moving it all along, and both farms now stand on land that belongs to a bank.
        choices:
          - label: Tell them, and take their side
            text: They are united within the hour. When the bailiffs land, you are on the barn roof between the two grandmothers.
            effects: [Firearms +1, "enemy: The Meridian Land Bank"]
          - label: Lose the survey and put the stone back
            text: It takes all night with a winch. They go on missing each other contentedly, and both send you a ham at midwinter.
            effects: ["contact: The two families of Candle End, separately"]
      - title: A card from Silas Crake
        requires: has Five weeks with Silas Crake
        text: >-
          A card comes from the poisoner Silas Crake, who remembers your voyage fondly. He has read about the deaths at Candle End,
          and says that it is not fever, and that it is being done very badly. He advises you not to drink the tea at your next
          stop.
        choices:
          - label: Ask him to consult
            story: You ask him to consult.
            text: He solves it in four letters, and marks your replies out of ten.
            effects: [Science +1]
          - label: Go, and switch the cups
            story: You go to Candle End, accept the tea and try to switch the cups.
            check: {attribute: Agility, difficulty: 14}
            success:
              text: You have practised for a month, and nobody sees. The schoolmaster looks at his cup, and confesses.
              effects: [Agility +1]
            failure:
              text: You lose track of which is which. So does the schoolmaster, and you both sit there until help comes.
              effects: ["enemy: The schoolmaster of Candle End"]
          - label: Wonder how he knows your next stop
            story: You wonder how he knows your next stop.
            secret: true
            text: Your cutter's mechanic has been writing to him for years, about poetry.
            effects: [Investigation +1]
