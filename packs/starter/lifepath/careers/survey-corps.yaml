name: Survey Corps
text: Go past the last beacon, and come back with a map.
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
  - text: The pickup ship has the right valley and the wrong planet. By the time it comes you have eaten things with no names.
    effects: [Strength -1, Survival +1]
  - text: You certify a world as mild, having visited during its nine-year spring. The settlers write to you often.
    effects: ["enemy: The settlers of Fairweather"]
  - text: A crust that bore the crawler all morning gives way under you alone. The leg is set by a geologist.
    effects: [Agility -1]
  - text: Five of you go into the caves on Ossuary, and you come out. The inquiry finds no fault, and you resign anyway.
    effects: ["contact: Ruth Amadi, a teammate's widow, who wants the whole story"]
  - text: Your log shows nineteen days that you do not remember, in your own neat writing. The Corps retires you on medical grounds.
    effects: [Xenology 1, "note: Sometimes draws a coastline that is on no chart"]
  - text: After too long alone in a scout boat, you ask the review board to wait while you consult the teapot.
    effects: [Charisma -1, Mechanics 1]
events:
  - title: Two kilos of home
    when: accepted
    text: >-
      Quartermaster Ng puts a pair of scales on the counter at Lastlight Station. You may take two kilos of your own beyond the beacons,
      and it will have to last for years. She has seen people cry here, and has a stool ready.
    choices:
      - label: Your grandfather's concertina
        text: You cannot play it when you leave. Your crewmates remember every stage of your progress.
        effects: [Performance 1, "gear: A concertina"]
      - label: Two kilos of chocolate
        text: You eat none of it. Fourteen months out, you are the most powerful person on the ship.
        effects: [Trade 1]
      - label: Give your allowance to the next recruit
        text: He was trying to choose between his daughter's letters.
        effects: ["ally: Surveyor Idris Vale"]
  - title: Nine days in the box
    when: refused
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
  - title: Naming the four hundredth hill
    text: >-
      Worn out by naming things, you enter a mountain as Commander Brill Is An Idiot, meaning to change it later. The chart has now
      gone to Meridian for engraving. Commander Brill has asked to see the proofs.
    choices:
      - label: Get into the chart office's computer
        check: {attribute: Wits, difficulty: 12}
        success:
          text: There is only time to move the spaces. Mount Brillisanidiot is taken for an old settler word.
          effects: [Computers +1]
        failure:
          text: You succeed in applying the name to the whole range.
          effects: ["enemy: Commander Brill, of the mountains"]
      - label: Confess
        text: He has you check all nine thousand entries by hand. You will never misread a chart again.
        effects: [Navigation +1, credits -300]
  - title: A world worth leaving blank
    text: >-
      Site 88 has sweet air, warm seas and creatures that bring you pebbles and wait to see what you think. It also has the richest
      iridium beds that you have ever scanned. The finder's bonus is paid on filing.
    gm_note: Prospectors from Corrow Deep have bought a copy of the ship's fuel log, and are asking about a three-week stop.
    choices:
      - label: File it truthfully
        text: The first diggers land within two years. You have not been back.
        effects: [credits +3000, "gear: A pebble from Site 88"]
      - label: Report a poisonous rock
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
      You get back to Lastlight Station and are handed three years of letters from your sister, which you read in order. She meets
      someone, marries, falls ill and, in the next to last, gets better. The last is a picture of a baby with your name.
    effects: ["ally: Your sister, who never stopped writing"]
assignments:
  - name: Pathfinder
    text: A small ship, a blank chart and nobody to ask.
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
            text: With the crawler's horn you bring it hurrying back. It follows you hopefully for the rest of the survey.
            effects: [Animal Handling 1, "note: Known in the Corps as the Hill's Intended"]
      - title: One sledge, sixty kilometres
        text: >-
          The crawler is at the bottom of a crevasse, and Party Chief Lomax has a broken back. The sledge will take him or the ice cores
          that cost him twenty years. He orders you to take the cores and send someone back.
        choices:
          - label: Take Lomax
            text: He curses you for sixty kilometres, and every year since on the anniversary, over dinner.
            effects: ["ally: Anders Lomax, retired and ungrateful"]
          - label: Obey him
            text: The cores rewrite the textbooks. The rescue party finds his tent very tidy, and a note recommending you.
            effects: [promotion, "note: Left Anders Lomax on the ice"]
          - label: Haul both
            check: {attribute: Strength, skill: Survival, difficulty: 15}
            success:
              text: It takes six days. He is silent throughout the last two, out of respect.
              effects: [Athletics +1, "ally: Anders Lomax, retired and astonished"]
            failure:
              text: You dump the cores at halfway, too late for your toes. He lives.
              effects: [Agility -1, "contact: Anders Lomax, retired"]
  - name: Beacon Tender
    text: Keep the old lights burning, though nobody knows how they work.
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
