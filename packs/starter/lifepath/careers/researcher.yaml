name: Researcher
text: Hard questions, short grants and the odd real discovery.
story: You settle into research, where the questions are long and the grants are short.
application: {attribute: Education, difficulty: 12}
entry: [Science 0, Computers 0, Investigation 0]
ranks:
  - Assistant
  - {name: Associate, effects: [Science 1]}
  - {name: Fellow, effects: [Education +1]}
  - {name: Senior Fellow, effects: [Persuasion 1]}
  - {name: Professor, effects: [Social Standing +1]}
  - {name: Director, effects: ["contact: The chair of the Assembly's grants committee"]}
mishaps:
  - text: A member of the Assembly reads the title of your project aloud, in a funny voice. The funding ends that week.
    effects: ["enemy: Delegate Horace Plume, scourge of waste"]
  - text: The fume hood has been blowing instead of sucking since spring. Some words now take you a while to find, and you are paid to go quietly.
    effects: [Wits -1, credits +2000]
  - text: Your great discovery proves to be the staff kitchen's oven, on the other side of the wall. You have already given interviews.
    effects: [Social Standing -1, Sensors 0]
  - text: A colleague publishes your six years of work while you are three weeks from the nearest post. You are thanked for the typing, and resign.
    effects: ["rival: Doctor Lucan Frey, famous for your idea"]
  - text: Something in sample tray nine takes to your lungs. The doctors at Saint Odile are delighted, name it after you and forbid you to go back.
    effects: [Strength -1, Medicine 0]
  - text: Polite people arrive with a van and classify your work. You are no longer cleared to read it.
    effects: [credits +1000, "note: Knows half of an Assembly secret"]
events:
  - title: Two doors, two supervisors
    when: accepted
    requires: not served Researcher
    text: >-
      Two people at the Lantern Institute are willing to take you on. Professor Ilse Marrow is a genius, and her students cry in
      the stairwell. Doctor Benedict Oyle has published nothing for twenty years, but has made you a cake.
    choices:
      - label: Work for Marrow
        story: You go to Marrow.
        text: She returns your first draft with one word left standing. She is right, and she will never forgive you for improving.
        effects: [Science +1, "rival: Professor Ilse Marrow"]
      - label: Work for Oyle
        story: You go to Oyle.
        text: You will learn very little from him, and meet everybody. It turns out that half the Reach has eaten that cake.
        effects: ["ally: Doctor Benedict Oyle, who knows everyone's old tutor"]
  - title: The desk by the boiler
    when: accepted
    text: >-
      The Lantern Institute gives you a desk that has been locked since its last owner went to lunch, seven years ago. In the drawer
      is a calculation that stops halfway down a page. Under it she has written "oh", and then "oh no".
    gm_note: She had worked out what the beacons are counting down to. She is alive, and as far from any of them as she can get.
    effects: ["gear: Half a page of Doctor Venn's last calculation", Science 1]
  - title: A grant to be spent by Friday
    when: accepted
    text: >-
      With your appointment comes the news that the Institute's year ends on Friday. Whatever is left of your budget by then will be
      cut from it for ever. It is Wednesday, and you have not spent anything.
    choices:
      - label: Buy the largest machine in the catalogue
        story: You order the largest machine in the catalogue.
        secret: true
        text: Nobody knows what it measures, but it has to be fed and rewired, and you grow fond of it.
        effects: [Engineering 1 or Computers +1]
      - label: Hire the cleaner as a consultant
        text: She has read every whiteboard in the building for twenty years, and has been longing to say something.
        effects: ["ally: Mrs Okonjo, cleaner and consultant"]
      - label: Lose it in the accounts
        story: You try to lose it in the accounts.
        check: {attribute: Wits, difficulty: 13}
        success:
          text: It turns up later, in yours.
          effects: [credits +1500]
        failure:
          text: The bursar finds it in a minute, and keeps an eye on you ever after.
          effects: ["rival: Bursar Thwaite of the Lantern Institute"]
  - title: Eleven pages of no
    when: refused
    text: >-
      The Institute rejects your proposal with eleven pages from an unnamed reviewer. The first ten are savage. The last says that
      your footnote six is the only new idea the writer has seen in years, and what a pity you did not notice.
    choices:
      - label: Work out who wrote it
        story: You try to work out who wrote it.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: Only one scholar alive uses so many semicolons. She is furious to be found, and writes every month thereafter.
          effects: ["contact: Professor Edda Crake, retired and merciless"]
        failure:
          text: You confront the wrong man, at his daughter's wedding.
          effects: ["rival: Dean Aurelio Banks"]
      - label: Chase footnote six at your own expense
        text: You ruin a kitchen and prove yourself wrong. It is the happiest year you have had.
        effects: [Science 1, credits -400]
  - title: A ticket for the reading room
    when: refused
    text: >-
      The Institute does not want you, but forgets to ask for its visitor's ticket back. You go in every day for a year, and sit by
      the same radiator. On the last evening the attendant, who has known all along, asks whether you found what you needed.
    effects: [Science 1 or Xenology 1, "contact: Mr Loam, a reading-room attendant"]
  - title: The Society of the Rejected
    when: refused
    text: >-
      A card invites you to the upstairs room of the Bent Compass, where everyone has been turned down by the Institute. One
      believes that the beacons are eggs. Another has covered the wallpaper with a proof, and you have an uneasy feeling that it is
      sound.
    gm_note: The proof is sound. So, in a sense, is the theory about the eggs.
    choices:
      - label: Work through the wallpaper
        story: You start on the wallpaper, at the door.
        check: {attribute: [Wits, Education], difficulty: 14}
        success:
          text: You reach the window in spring, and nothing seems difficult afterwards.
          effects: [Wits +1]
        failure:
          text: The last step is behind the piano, and the landlord will not have it moved.
          effects: [Science 0, "contact: Ezra Pell, who writes on walls"]
      - label: Hear out the egg woman
        story: You hear out the woman with the eggs.
        secret: true
        text: She has measured one beacon every year for forty years. It has grown by four centimetres.
        effects: [Xenology 1, "note: Knows that Beacon Nine is growing"]
      - label: Stand for treasurer
        text: Nobody has collected the subscriptions since the Society began.
        effects: [Trade 0, credits +500]
  - title: The mentor's perfect numbers
    text: >-
      Preparing a tribute for Professor Anand's retirement, you rerun the study that made his name. The numbers are too good, and the
      safe dust limit for every mine in Corrow Deep rests on them. He once paid your rent for a whole winter.
    choices:
      - label: Publish the correction
        text: The limit is halved. He returns your letters, having corrected the grammar.
        effects: [Investigation +1, "enemy: Professor Anand, disgraced"]
      - label: Ask him to withdraw it himself
        story: You go to him, and ask him to withdraw it himself.
        check: {attribute: Charisma, difficulty: 14}
        success:
          text: He says that he has waited thirty years for someone to check, and makes it his farewell lecture.
          effects: [Persuasion +1]
        failure:
          text: He thanks you and sees you out. By morning the records are gone, and so is your pass.
          effects: [leave career]
      - label: Write the tribute
        text: It is much admired, and he recommends you for his old post.
        effects: [promotion, "note: Knows that the Corrow Deep dust limit is false"]
  - title: The widow's endowment
    text: >-
      Dame Orsolya Kemp will fund your whole department if you spend Thursdays looking for her late husband's voice in the beacon
      static. She brings sandwiches, and a second pair of headphones.
    gm_note: Kemp's ship was never found. One Thursday's recording does contain its call sign, sent years after the loss.
    choices:
      - label: Search honestly
        story: You search honestly.
        text: Each week you tell her that there was nothing, and she says next week, then. You get to know static very well.
        effects: [Sensors +1]
      - label: Give her something to hear
        story: You decide to give her something to hear.
        secret: true
        text: You splice four words from his old speeches. She doubles the grant and dies content, and her son has the tape examined.
        effects: [credits +2500, "enemy: Matthias Kemp, who knows about the tape"]
  - title: A lecture at Low Vesper
    text: >-
      Through a booking error, your talk on ice chemistry is to be given at the Blue Hour Club, between a knife act and a singer.
      Three hundred drunks are looking at your first slide. You have with you one flask of liquid nitrogen.
    choices:
      - label: Drop the notes and start freezing things
        check: {attribute: Charisma, difficulty: 11}
        success:
          text: You shatter a gangster's hat, to a standing ovation, and are held over for a week.
          effects: [Performance +1, credits +300]
        failure:
          text: The fog sets off the sprinklers. You leave through the kitchens, owing for a piano.
          effects: [credits -500]
      - label: Give the talk exactly as written
        text: The room empties, but for one man taking careful notes on what cold does to steel.
        effects: ["contact: Felix Nym, safebreaker and keen student"]
  - title: Four years of nothing
    text: >-
      Your detector at the bottom of Corrow Deep finishes its four-year run, having detected nothing whatever. You write this up
      with great care, and it is read by nine people. One of them writes to say that you have saved her from wasting her life.
    effects: [Science +1 or Computers +1]
  - title: Footnote six
    requires: has Eleven pages of no
    text: >-
      A stranger's paper is the talk of the Institute, and you know it by the second page. It is footnote six of your rejected
      proposal, with the mistake taken out. She has cited you, spelt correctly, and would like to know what you thought of next.
    effects: [Science +1, "ally: Doctor Pell Amadi, who read your footnote"]
  - title: Questions from the floor
    open: true
    text: >-
      You have just finished the most important lecture of your life. At the back a child of about ten puts up her hand and asks a
      very simple question, and you feel the whole theory shift under you. Four hundred colleagues turn to hear the answer.
    gm_note: >-
      Ask the player what the theory is, and what she asks. Bluffing is Charisma 13. Thinking it through aloud is Wits 14, for
      Science +1.
assignments:
  - name: Laboratory
    text: Clean benches, long nights and things in freezers.
    story: You work nights in a laboratory, among things in freezers.
    training: [Science +1, Medicine +1, Computers +1, Engineering +1, Wits +1]
    risk: {attribute: Wits, skill: Science, difficulty: 6}
    promotion: {attribute: Education, difficulty: 13}
    events:
      - title: The only available volunteer
        text: >-
          Your vaccine for ditch fever works in every animal you have tried. The committee that could allow a human trial meets in five
          months, and the fever has just reached the school at Pell's Landing. You find that you have rolled up your sleeve.
        choices:
          - label: Take it yourself
            story: You give yourself the first dose.
            check: {attribute: Strength, difficulty: 12}
            success:
              text: You have a bad weekend and a clear result. The reprimand and the thanks arrive in the same post.
              effects: [Medicine +1, "contact: Nurse Calloway of Pell's Landing"]
            failure:
              text: The dose is ten times too strong. Your notes, while you can hold a pen, let someone else get it right.
              effects: [Medicine +1, Strength -1]
          - label: Hound the committee into meeting early
            text: You get five months down to two, and the trial is faultless. You know how many children that wait came to.
            effects: [Law 1]
      - title: Specimen twelve counts back
        text: >-
          Specimen twelve, a sort of whelk from the seas of Sallow, has been failing your maze in a pattern. Last night you tapped on
          its tank twice, then three times, and it tapped five. It is down for dissection on Monday.
        gm_note: The whelks are dredged by the tonne for dye, and the company has suspected the truth for years.
        choices:
          - label: Take it home in a flask
            text: You record it as eaten by specimen eleven, and pay for the loss. It is now working on fractions.
            effects: ["gear: Twelve, a numerate whelk", credits -300]
          - label: Announce it to the Institute
            text: Before an audience it does nothing at all, but it earns a reprieve. The dye company sends someone to take notes.
            effects: [Xenology +1, "enemy: The Sallow Purple Company"]
  - name: Fieldwork
    text: Go to where the question lives, and camp there.
    story: Your question lives a long way from anywhere, so you go and camp beside it.
    training: [Xenology +1, Science +1, Survival +1, Driving +1, Animal Handling +1]
    risk: {attribute: [Wits, Agility], difficulty: 8}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: Before the reservoir fills
        text: >-
          Six days before the new dam at Ketter's Gap is closed, your trowel finds a staircase with steps too tall for people. The
          town has waited eleven years for clean water. One call from you would freeze the project for eleven more.
        gm_note: The stairs lead to a sealed door. It is watertight, and something behind it draws power.
        choices:
          - label: Make the call
            story: You make the call.
            text: The find makes your name. The town goes on queuing at the tanker, and knows exactly whom to thank.
            effects: [promotion, "enemy: Mayor Dilys Ketter"]
          - label: Record what you can as the water rises
            check: {attribute: Agility, difficulty: 12}
            success:
              text: You swim out with the only pictures that anyone will ever take.
              effects: [Xenology +1, "gear: Pictures of the drowned stair"]
            failure:
              text: You get out, and the camera does not. Your colleagues listen to the story very politely.
              effects: [Athletics 0, "note: Has seen a door that nobody believes in"]
      - title: Adopted by the herd
        text: >-
          After a long season among the stiltbacks of Tarn, you are so well accepted that the old matriarch leaves her calf with you.
          Then she walks out on to the ice and lies down. Your study depends on your never interfering.
        choices:
          - label: Raise the calf
            story: You take the calf in.
            text: The study is ruined. The calf reaches four metres, and still tries to sleep in your tent.
            effects: [Animal Handling +1, "note: A wild stiltback on Tarn comes when called"]
          - label: Step back and keep writing
            text: It calls for three nights. The chapter is thought a classic, and you have never read it aloud.
            effects: [Science +1, credits +500]
  - name: Archives
    text: Dead formats, old charters and what they were meant to hide.
    story: You go down into the archives, to find out what the old charters were meant to hide.
    training: [Investigation +1, Computers +1, Law +1, Etiquette +1, Education +1]
    risk: {attribute: Wits, skill: Investigation, difficulty: 6}
    promotion: {attribute: Education, difficulty: 14}
    events:
      - title: The first ship's laundry list
        text: >-
          The Averys of Meridian have hired you to confirm their descent from the captain of the first ship. The manifest is quite clear:
          their ancestor came aboard in a hamper, and worked off his fare in the laundry. The statue is already cast.
        choices:
          - label: Lose the page
            story: You lose the page.
            text: Your fee arrives with something added for discretion.
            effects: [credits +2000, "note: Forged the Avery pedigree"]
          - label: Read it to the dowager
            story: You read the page aloud to the dowager.
            secret: true
            text: She laughs until she has to be thumped. She has loathed the family since she married into it.
            effects: ["ally: The Dowager Honoria Avery", "rival: Lord Avery, who paid for the statue"]
      - title: A forty-first world
        text: >-
          In the oldest beacon maintenance logs, every total is out by one. Someone has removed a whole world from the records, and
          forgotten only the orders for spare lamps. The original reels are in a vault for which you have no ticket.
        gm_note: The world was called Candlemas. Lamps are still being ordered for it, and someone is still signing for them.
        choices:
          - label: Get yourself locked in overnight
            story: You hide in the vault at closing time.
            check: {attribute: [Agility, Wits], difficulty: 13}
            success:
              text: By dawn you have a name and half a set of coordinates, written up your arm.
              effects: [Stealth 1, "note: Has half the coordinates of Candlemas"]
            failure:
              text: The Keeper is sitting in the dark beside the empty shelf. She asks who else you have told.
              effects: ["enemy: The Keeper of the Closed Stacks"]
          - label: Work it out from the invoices
            text: It takes a thousand evenings and a fortune in copying fees. You get a direction, but no distance.
            effects: [Investigation +1, credits -500]
      - title: An order for lamps
        requires: has A forty-first world
        text: >-
          A docket reaches your desk by mistake, for twelve beacon lamps, to be sent to a world that is not there. It is dated last
          week. In the box for remarks, someone has written that they hear you have been asking, and that it is getting very dark.
        gm_note: Candlemas was cut off on purpose. Whoever signs for the lamps is the last of its keepers.
        choices:
          - label: Send the lamps
            story: You send the lamps.
            text: The receipt comes back with a pressed flower, of no known species.
            effects: [Xenology +1, "contact: Whoever signs for the lamps on Candlemas"]
          - label: Follow the crate
            story: You follow the crate.
            check: {attribute: Wits, skill: Investigation, difficulty: 14}
            success:
              text: You keep up through nine false companies, and learn to think like the person who built them.
              effects: [Wits +1]
            failure:
              text: It goes into a warehouse with one door, and is not there.
              effects: ["note: Lost a crate of lamps in an empty room"]
          - label: Take the docket upstairs
            story: You take the docket upstairs.
            secret: true
            text: You are thanked, and given a rise. No more dockets come.
            effects: [credits +1500]
