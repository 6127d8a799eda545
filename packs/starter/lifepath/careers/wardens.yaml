name: Wardens
text: The police of the Reach, three weeks from the nearest help.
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
  - text: You step between two brothers in a bar on Corrow Deep. It is the first thing that they have done together in years.
    effects: [Strength -1]
  - text: A kilo of dreamsalt leaves the evidence store under your signature. It is a very good copy of your signature.
    effects: [Social Standing -1, "note: Was framed by someone at the same station"]
  - text: >-
      The man you put away six years ago turns out to have been telling the truth. You unlock the cell yourself and leave your
      badge in it.
    effects: ["contact: Emmerich Daw, who has not decided whether to forgive you"]
  - text: You chase a pickpocket across the roofs of Low Vesper and find that one of them is an awning. She calls the ambulance.
    effects: [Agility -1, "contact: Tuppence, a pickpocket with a conscience"]
  - text: You give evidence against your own shift. After that your calls for help go unanswered, and you take the hint.
    effects: [Law 1, "enemy: Sergeant Bram Hollis and the old night shift"]
events:
  - title: A dead warden's number
    when: accepted
    text: >-
      Badges are handed down, and yours is 4417. When you pin it on, the canteen at Pell's Landing goes quiet. Its last owner, Ada
      Quill, walked out of an airlock in the middle of a case, and her notebook is still taped behind your locker.
    gm_note: Quill was tracing ships that dock twice under different names. The superintendent signed for all of them.
    choices:
      - label: Keep the notebook
        text: You learn the job from her margins. Within a month, somebody has searched your room.
        effects: [Investigation 1, "enemy: Whoever killed Warden Ada Quill"]
      - label: Hand it in
        text: The superintendent thanks you warmly, puts it in a drawer and takes a kind interest in you from then on.
        effects: ["contact: Superintendent Lorne Massey"]
  - title: Wanted under your own name
    when: refused
    text: >-
      The Wardens regret that they cannot employ a person who is wanted on three worlds for selling imaginary livestock. This is
      news to you. The photograph shows a cheerful stranger, last seen on Tarn, who has been you for five years.
    choices:
      - label: Track the other you down
        check: {attribute: Wits, difficulty: 12}
        success:
          text: You make the arrest yourself and clear your name. The intake has closed, but there is a reward.
          effects: [Investigation 1, credits +400]
        failure:
          text: You miss them by an hour and are handed their hotel bill.
          effects: [credits -300, "rival: A swindler who does rather well as you"]
      - label: Clear your name by the proper forms
        text: It takes all year and fourteen sworn statements. By the end the clerks are asking you how things are done.
        effects: [Law 1, credits -200]
  - title: The Friday envelope
    text: >-
      Every Friday an envelope from Madam Oyelaran's casino appears in each locker at your station on Low Vesper. Nobody is asked
      to do anything for it. Your partner, who has a sick husband, is watching to see what you do with yours.
    choices:
      - label: Pocket it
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
assignments:
  - name: Dock Patrol
    text: Walk the berths at night and know everybody's mother.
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
            text: She takes up most of your quarters and still arrests your guests.
            effects: [credits -400, "gear: Truffle, a retired customs hog"]
  - name: Detective Branch
    text: Ask the same question until the answer changes.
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
          After two years under cover with the Marchetti forgers on Low Vesper, you are the best engraver they have and godparent
          to the baby. The raid is set for the naming feast. Old Lucia Marchetti has knitted you something.
        choices:
          - label: Give the signal
            text: Fourteen arrests, and a commendation. She finishes the second sleeve in prison and sends it without a note.
            effects: [promotion, "enemy: The Marchetti family"]
          - label: Send the baby's parents out for ice
            text: They look at you, take the child and do not come back. Your handler can count, but cannot prove anything.
            effects: [Deception +1, "rival: Inspector Kell, your old handler"]
  - name: Beacon Circuit
    text: One cutter, nine settlements and a book of warrants.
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
            secret: true
            text: He mends it, makes supper and goes back inside. Years later he is still hurt that you did not eat.
            effects: ["contact: Silas Crake, poisoner, who writes from prison"]
          - label: Have him talk you through it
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
