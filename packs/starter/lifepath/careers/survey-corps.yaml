name: Survey Corps
text: Go past the last beacon, and come back with a map.
story: The Survey Corps sends you out past the last beacon, to come back with a map.
application: {attribute: [Wits, Agility], difficulty: 12}
entry: [Sensors 0, Survival 0, Navigation 0]
ranks:
  - Chainhand
  - {name: Surveyor, effects: [Sensors 1]}
  - {name: Senior Surveyor, effects: [Pilot 1]}
  - {name: Party Chief, effects: [Leadership 1]}
  - {name: Expedition Captain, effects: ["note: Has a small, cold moon named after them"]}
  - {name: Surveyor General, effects: [Social Standing +1]}
mishaps:
  - text: The pickup ship has the right valley and the wrong planet. By the time it comes you have eaten things with no names, and are sent home.
    effects: [Strength -1, Survival +1]
  - text: You certify a world as mild, having visited during its nine-year spring. The Corps lets you go, and the settlers write to you often.
    effects: ["enemy: The settlers of Fairweather"]
  - text: A crust that bore the crawler all morning gives way under you alone. The leg is set by a geologist, and will not pass another medical.
    effects: [Agility -1]
  - text: Five of you go into the caves on Ossuary, and you come out. The inquiry finds no fault, and you resign anyway.
    effects: ["contact: Ruth Amadi, a teammate's widow, who wants the whole story"]
  - text: Your log shows nineteen days that you do not remember, in your own neat writing. The Corps retires you on medical grounds.
    effects: [Xenology 1, "note: Sometimes draws a coastline that is on no chart"]
  - text: After too long alone in a scout boat, you ask the review board to wait while you consult the teapot. They retire you both.
    effects: [Charisma -1, Mechanics 1]
events:
  - title: Two kilos of home
    when: accepted
    text: >-
      Quartermaster Ng puts a pair of scales on the counter at Lastlight Station. You may take two kilos of your own beyond the beacons,
      and it will have to last for years. She has seen people cry here, and has a stool ready.
    choices:
      - label: Take a concertina
        story: You take a concertina.
        text: You cannot play it yet. Your crewmates will remember every stage of your progress.
        effects: [Performance 1, "gear: A concertina"]
      - label: Take two kilos of chocolate
        story: You take two kilos of chocolate.
        text: You do not mean to eat any. Fourteen months out, you will be the most powerful person on the ship.
        effects: [Trade 1]
      - label: Give your allowance to the next recruit
        text: He was trying to choose between his daughter's letters.
        effects: ["ally: Surveyor Idris Vale"]
  - title: The wall at Lastlight
    when: accepted
    text: >-
      Those going out from Lastlight Station hang a mug on the canteen wall, and take it down when they return. Some have been there
      for a century, and all are washed every week. The cook shows you to a free hook, and asks how you take your tea, so that she
      will know.
    effects: [Survival 1, "contact: Bettany, the cook at Lastlight Station"]
  - title: Eleven injections
    when: accepted
    text: >-
      The Corps' doctor has ten injections for you, against things that have been found. The eleventh is against something that has
      not been found yet, but that she feels must be out there. It is voluntary, and it is moving about in the syringe.
    choices:
      - label: Roll up your sleeve
        story: You roll up your sleeve.
        secret: true
        check: {attribute: Strength, difficulty: 14}
        success:
          text: You run a fever for a week, and are never ill again.
          effects: [Strength +1]
        failure:
          text: Nothing happens, except that insects now leave any room that you enter.
          effects: ["note: Is avoided by insects"]
      - label: Ask to see her evidence
        story: You ask to see her evidence.
        text: It takes all night, and you do not sleep well afterwards.
        effects: [Xenology +1]
      - label: Offer to hold the others still
        story: You decline, and offer to hold the others still.
        text: You hold forty surveyors, and get the knack of the needle.
        effects: [Medicine 1, "contact: Doctor Ruiz of the Survey Corps"]
  - title: Nine days in the box
    when: refused
    requires: not served Survey Corps
    text: >-
      The Corps tests applicants with ten days alone in a sealed cabin. On the ninth you hear sobbing through the wall and hit the
      release to fetch help, which fails you both. The other applicant is waiting outside afterwards, and you cannot read her face.
    choices:
      - label: Stay and talk to her
        secret: true
        text: She had stopped expecting to come out at all. Her mother, it emerges, owns a shipping line.
        effects: ["ally: Sunniva Roe, who owes you more than she says"]
      - label: Go back in and argue
        check: {attribute: Charisma, difficulty: 13}
        success:
          text: The result stands, but the examiner rewrites the test and pays you to help.
          effects: [Persuasion 1, credits +300]
        failure:
          text: The examiner writes one word on your file and underlines it.
          effects: ["rival: Examiner Coyle of the Survey Corps"]
  - title: A map of the way home
    when: refused
    text: >-
      The Corps does not need you, so you survey the dozen streets round your lodgings, to its own standard. You find a well, two
      forgotten graves and a courtyard that is on no plan. An old man lives there, who has been hoping that someone would call.
    effects: [Navigation 1, "contact: Mr Tolland of the unlisted courtyard"]
  - title: Lost on the way to the interview
    when: refused
    text: >-
      The Corps' letter explains that finding the interview room was the interview. You are still in the building when it reaches
      you. So are several other applicants, one of whom has a beard and a small camp.
    choices:
      - label: Lead them all out
        story: You offer to lead them all out.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: You follow the tea trolley, and are in the street by dusk.
          effects: [Leadership 1, Navigation 1]
        failure:
          text: You lead them in a circle, and are deposed.
          effects: ["rival: Barnaby Finch, who has been applying for six years"]
      - label: Stay and learn from the bearded one
        story: You stay a while with the bearded one.
        text: He can live indefinitely on what is left after meetings.
        effects: [Survival +1]
      - label: Try the door marked No Entry
        story: You try the door marked No Entry.
        secret: true
        text: Inside is a chart of the Reach with forty-one worlds on it. You are shown out very quickly.
        effects: ["note: Has seen a chart with forty-one worlds"]
  - title: Naming the four hundredth hill
    text: >-
      Worn out by naming things, you enter a mountain as Commander Brill Is An Idiot, meaning to change it later. The chart has now
      gone to Meridian for engraving. Commander Brill has asked to see the proofs.
    choices:
      - label: Get into the chart office's computer
        story: You try to get into the chart office's computer.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: There is only time to move the spaces. Mount Brillisanidiot is taken for an old settler word.
          effects: [Computers +1]
        failure:
          text: You succeed in applying the name to the whole range.
          effects: ["enemy: Commander Brill, of the mountains"]
      - label: Confess
        story: You confess.
        text: He has you check all nine thousand entries by hand. You will never misread a chart again.
        effects: [Navigation +1, credits -300]
      - label: Climb it, and claim the right to rename it
        story: You set out to climb it, since whoever does may rename it.
        check: {attribute: [Strength, Agility], difficulty: 13}
        success:
          text: It is nine thousand metres high, and you come down a different shape.
          effects: [Strength +1 or Agility +1]
        failure:
          text: Commander Brill leads the rescue, and asks what the place is called.
          effects: ["rival: Commander Brill, who carried you down"]
  - title: A world worth leaving blank
    text: >-
      Site 88 has sweet air, warm seas and creatures that bring you pebbles and wait to see what you think. It also has the richest
      iridium beds that you have ever scanned. The finder's bonus is paid on filing.
    gm_note: Prospectors from Corrow Deep have bought a copy of the ship's fuel log, and are asking about a three-week stop.
    choices:
      - label: File it truthfully
        story: You file the truth.
        text: The first diggers land within two years. You do not go back.
        effects: [credits +3000, "gear: A pebble from Site 88"]
      - label: Report a poisonous rock
        story: You report it as a poisonous rock.
        check: {attribute: Wits, skill: Sensors, difficulty: 12}
        success:
          text: Your false readings are a small masterpiece. Nobody will look again for a century.
          effects: [Deception +1, "note: Knows the way to Site 88"]
        failure:
          text: An auditor wonders how you got a suntan there. You burn the coordinates before they dismiss you.
          effects: [leave career, "note: Knows the way to Site 88"]
  - title: The village on Ansa's moon
    text: >-
      On a moon listed as empty you find a village, descended from a ship lost two centuries ago. Their headwoman, Ansa, feeds you
      and asks you to tell no one. Her grandson has a cough that Saint Odile could cure in a week.
    choices:
      - label: Keep the secret, and treat him yourself
        story: You give your word, and treat him yourself.
        check: {attribute: [Wits, Education], difficulty: 13}
        success:
          text: You manage it with the ship's manual and every drug aboard. He runs after the lander, shouting.
          effects: [Medicine +1]
        failure:
          text: He dies on the twelfth night. Ansa thanks you for trying, and holds you to your word.
          effects: [Medicine 0, "note: Keeps the secret of Ansa's moon"]
      - label: Call the hospital ship
        text: The boy lives. After the doctors come the historians, and after them the tours.
        effects: ["ally: Eli, who lived", "enemy: Ansa, last headwoman of her village"]
  - title: Three years of post
    text: >-
      You get back to Lastlight Station and are handed three years of letters, gone astray, from your old friend Marit, which you
      read in order. She meets someone, marries, falls ill and, in the next to last, gets better. The last is a picture of a baby
      with your name.
    effects: ["ally: Marit, who never stopped writing"]
  - title: A pebble in the post
    requires: has A world worth leaving blank
    text: >-
      A survey drone that was written off years ago drifts in to Lastlight Station, from the direction of Site 88. Its sample tray
      has been filled with pebbles, arranged by colour. You work out its whole course, twice, and still cannot see how they launched
      it.
    effects: [Navigation +1, "gear: A tray of pebbles, awaiting your opinion"]
  - title: Someone at the edge of the lamplight
    open: true
    text: >-
      You have the night watch on a world where nothing larger than moss has been found. Something tall walks up to the edge of the
      lamplight and sits down, just as you are sitting. After a while it holds out what seems to be a cup.
    gm_note: >-
      It copies whatever it is shown, and will go on doing so for generations. Ask what the character does first. Xenology +1 is a
      fair reward.
assignments:
  - name: Pathfinder
    text: A small ship, a blank chart and nobody to ask.
    story: You have a small ship, a blank chart and nobody to ask.
    training: [Pilot +1, Navigation +1, Sensors +1, Engineering +1, Wits +1]
    risk: {attribute: Wits, skill: Navigation, difficulty: 8}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: Past the turning mark
        text: >-
          The fuel gauge touches the red line that means go home. Just then you pick up the locator of Surveyor Maud Ferris, missing for
          six years, two days further out. It is moving.
        gm_note: Someone who had only seen it done has carefully repaired Ferris's boat. She was not aboard.
        choices:
          - label: Go on, and find a cheaper way back
            story: You go on, trusting that there is a cheaper way back.
            secret: true
            check: {attribute: Wits, skill: Navigation, difficulty: 14}
            success:
              text: Her boat is empty, warm and patched with something like shell. You coast home round a dead star, with her log.
              effects: [Navigation +1, "gear: The log of Maud Ferris, with pages in another hand"]
            failure:
              text: The signal stops as you close on it. You drift home in cold sleep, a year overdue.
              effects: [age +1, Survival 1]
          - label: Take a bearing and turn for home
            text: The Corps commends your judgement. Her brother comes to see you, and copies down the bearing.
            effects: ["contact: Colm Ferris, who is saving up for a ship"]
      - title: Racing the company scout
        text: >-
          You and Zara Quint of Farside Holdings reach the same new passage within an hour, and the first to file decides whether it
          will be free or tolled. She is ahead until her drive fails. She says she is fine, in a voice that is short of air.
        choices:
          - label: Go back for her
            text: She transmits her claim from your spare bunk. She does seem sorry.
            effects: ["ally: Zara Quint, company scout", "note: Must pay the toll at Quint's Passage like everyone else"]
          - label: Drop her a spare tank and fly on
            text: The passage is free for ever. She is picked up after forty days, and has had time to think about you.
            effects: [promotion, "enemy: Zara Quint, company scout"]
  - name: Ground Party
    text: First boots down, and first to learn what bites.
    story: You go down with the ground party, and are the first to learn what bites.
    training: [Survival +1, Xenology +1, Driving +1, Athletics +1, Firearms +1]
    risk: {attribute: [Strength, Agility], skill: Survival, difficulty: 8}
    promotion: {attribute: [Strength, Charisma], difficulty: 11}
    events:
      - title: Base camp has moved
        text: >-
          You return from a week's mapping on Dunmow to find that the hill on which you parked the lander has got up and left. Its
          tracks lead towards the sea. Your cook is still aboard, and is describing the view over the radio.
        choices:
          - label: Chase it in the crawler
            check: {attribute: Agility, difficulty: 12}
            success:
              text: You drive up its tail at the water's edge, and lift off with surf on the landing legs.
              effects: [Driving +1]
            failure:
              text: The cook swims ashore. The Corps has a form for this, and a deduction.
              effects: [credits -800, Driving 0]
          - label: Imitate another hill
            story: You imitate another hill.
            text: With the crawler's horn you bring it hurrying back. It follows you hopefully for the rest of the survey.
            effects: [Animal Handling 1, "note: Known in the Corps as the Hill's Intended"]
      - title: One sledge, sixty kilometres
        text: >-
          The crawler is at the bottom of a crevasse, and Party Chief Lomax has a broken back. The sledge will take him or the ice cores
          that cost him twenty years. He orders you to take the cores and send someone back.
        choices:
          - label: Take Lomax
            story: You put Lomax on the sledge.
            text: He curses you for sixty kilometres, and every year since on the anniversary, over dinner.
            effects: ["ally: Anders Lomax, retired and ungrateful"]
          - label: Obey him
            story: You obey.
            text: The cores rewrite the textbooks. The rescue party finds his tent very tidy, and a note recommending you.
            effects: [promotion, "note: Left Anders Lomax on the ice"]
          - label: Haul both
            story: You load both, and lean into the harness.
            check: {attribute: Strength, skill: Survival, difficulty: 15}
            success:
              text: It takes six days. He is silent throughout the last two, out of respect.
              effects: [Athletics +1, "ally: Anders Lomax, retired and astonished"]
            failure:
              text: You dump the cores at halfway, too late for your toes. He lives.
              effects: [Agility -1, "contact: Anders Lomax, retired"]
  - name: Beacon Tender
    text: Keep the old lights burning, though nobody knows how they work.
    story: You tend the old lights along the way, though nobody knows how they work.
    training: [Zero-G +1, Mechanics +1, Computers +1, Rigging +1, Xenology +1]
    risk: {attribute: Wits, skill: Sensors, difficulty: 5}
    promotion: {attribute: Education, difficulty: 12}
    events:
      - title: Beacon Thirty goes dark
        text: >-
          Beacon Thirty fails with a pilgrim ship four hours out and steering by it. The fault lies behind a hatch that the manual, in
          every edition, tells you never to open. It does not say why.
        gm_note: The chamber behind the hatch holds a chair, worn with use, that would not suit a human back.
        choices:
          - label: Open the hatch
            story: You open the hatch.
            secret: true
            text: The lamp is lit again before you touch anything. On the way out you notice that your dropped spanner has been put away.
            effects: [Xenology +1, "note: Has been inside Beacon Thirty, and was not alone"]
          - label: Make your own boat the beacon
            check: {attribute: Wits, skill: Sensors, difficulty: 12}
            success:
              text: You key the signal by hand for nine hours. The pilgrims pass without knowing that anything was wrong.
              effects: [Sensors +1]
            failure:
              text: They miss the turn, and are found a month later, thin and litigious.
              effects: ["enemy: Prior Osmund of the pilgrim ship Long Patience"]
      - title: Relieving Keeper Abel
        text: >-
          Your orders are to automate Beacon Seven and bring home Keeper Abel, who has lived there for thirty-eight years. He has
          polished everything for your visit, and grown you a tomato. He has not packed.
        choices:
          - label: Report that the new equipment does not fit
            text: You have to hit it quite hard first, and the Corps bills you. He has logged every ship that ever passed, and you may ask.
            effects: [credits -500, "contact: Keeper Abel of Beacon Seven"]
          - label: Carry out your orders
            text: He teaches you all its moods, so that you can tell the machine. At Pell's Landing he takes a room facing the right way.
            effects: [Mechanics +1]
      - title: A glove is returned
        requires: has Beacon Thirty goes dark
        text: >-
          Twelve beacons away from Beacon Thirty, you open a locker that has been sealed for a century. In it is the glove that you
          lost on the night when Thirty went dark. It has been mended, and it now has room for six fingers.
        choices:
          - label: Leave a present in return
            story: You leave your sandwiches in its place.
            secret: true
            text: At the next beacon there is a perfect copy of them, in glass.
            effects: [Xenology +1, "gear: A glass sandwich"]
          - label: Study the stitching
            story: You study the stitching.
            check: {attribute: Wits, difficulty: 14}
            success:
              text: It is a diagram, and one night you see of what. Your head feels roomier afterwards.
              effects: [Wits +1]
            failure:
              text: You get a headache that lasts until spring.
              effects: ["gear: A six-fingered glove"]
          - label: Weld the locker shut
            text: You do the same at every beacon on the run, and get very quick at it.
            effects: [Mechanics +1]
