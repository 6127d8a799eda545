name: Drifter
text: No papers, no master and always another port.
story: You put what you own in one bag, and take the next ship to anywhere.
entry: [Survival 0, Streetwise 0, Mechanics 0]
ranks:
  - Stray
  - {name: Familiar Face, effects: [Streetwise 1]}
  - {name: Old Boots, effects: [Survival 1]}
  - {name: Waymarker, effects: ["contact: A hostel keeper who holds your post"]}
  - {name: Keeper of the Stove, effects: [Leadership 1]}
  - {name: Tall Tale, effects: [Charisma +1]}
mishaps:
  - text: Meridian tidies its streets for a jubilee, and you are among the things tidied. You spend a year raking gravel for the state.
    effects: [age +1]
  - text: You sleep a winter beside a warm vent in Corrow Deep, and find out in spring what it was venting.
    effects: [Strength -1]
  - text: After three years on the road together, Finch leaves in the night with your savings and your better boots.
    effects: [credits -500, "rival: Finch, who has your boots"]
  - text: A barn burns on Tarn, and you are the only stranger for sixty kilometres. You get to the port just ahead of the dogs.
    effects: ["enemy: Gudrun Aske, who lost her barn"]
  - text: You stow away in an unheated hold and are unloaded on Saint Odile as a corpse. The nurse who notices makes you swear to stop.
    effects: ["contact: Nurse Okonedo of the Saint Odile mortuary"]
  - text: Your oldest friend on the road does not wake up one morning. The clerk asks for his surname, and you never knew it.
    effects: ["gear: A dead friend's tin mug"]
events:
  - title: Chalk on the airlock
    text: >-
      Old Marguerite has chalked signs on the airlocks of thirty worlds: kind cook, bad air, guard can be bribed. Her eyes are going,
      and she wants someone to walk the circuit with her one last time. She is very slow, and very rude.
    choices:
      - label: Carry the chalk
        story: You go with her, and carry the chalk.
        text: Your savings go on her fares. By the end you can read any dock in the Reach like a newspaper.
        effects: [Streetwise +1, credits -200]
      - label: Get her a bed on Saint Odile
        text: She calls you a traitor, puts on weight and tells every drifter who visits to look out for you.
        effects: ["contact: Old Marguerite, who knows everyone on the road"]
  - title: Mistaken for the inspector
    text: >-
      You step off an ore barge at Gannet Rock in a good coat that you found, and the manager turns pale. They have been expecting a
      safety inspector in disguise. There is a hot bath waiting, and a miner slips you a note about the lift cables.
    choices:
      - label: Inspect the place
        story: You have the bath, and then inspect the place.
        check: {attribute: Charisma, skill: Deception, difficulty: 10}
        success: {text: You frown at things until they are replaced., effects: ["ally: Petra Holub, a shift leader at Gannet Rock"]}
        failure: {text: The real inspector arrives and has you jailed. You do get the note to her., effects: [Law 0]}
      - label: Accept the envelope and go
        text: It is a thick one. For some years you avoid the news from Gannet Rock.
        effects: [credits +1500, "note: Never passed on the note about the lift cables"]
      - label: Have the bath, then own up
        story: You have the bath, and then own up.
        secret: true
        text: The manager is so relieved that he gives you a job. You spend it replacing the lift cables.
        effects: [Rigging +1]
  - title: A bunk at Beacon Twelve
    text: >-
      Put off a freighter for having no ticket, you are left at Beacon Twelve with its keeper, Anselm, who has not had a guest in six
      years. He says perhaps forty words before the next ship calls. Every night he sets out the star charts, and two cups.
    effects: [Navigation +1]
  - title: The child in the ducts
    text: >-
      A girl of about nine has followed you across the Kettle for a week, stealing exactly half of your food. She has run from an
      indenture school, and there is a reward. Tonight the school's beadle is searching the ducts.
    gm_note: Wick grows up quickly, and remembers exactly what was done.
    choices:
      - label: Get her to her aunt's ship
        story: You try to smuggle her to a ship where she has an aunt.
        check: {attribute: Agility, skill: Stealth, difficulty: 10}
        success: {text: At the hatch she gives you back your spoon., effects: ["ally: Wick, a runaway from the Kettle"]}
        failure: {text: You are caught so noisily that she gets clear., effects: ["enemy: Beadle Crake of the indenture school"]}
      - label: Call the beadle
        text: She will at least be fed, you tell yourself. So will you.
        effects: [credits +800, "enemy: Wick, whom you sent back"]
  - title: A key of your own
    text: >-
      You stop at Pell's Landing to mend one pump, and somehow it is autumn. Ines Calloway offers you the room over her workshop and
      your name on the sign. The Long Patience lifts at dawn, with a hatch that does not lock.
    choices:
      - label: Take the key
        story: You stay.
        text: It will not last for ever, but for now you have a door to lock.
        effects: [leave career, Mechanics +1, "contact: Ines Calloway, a pump mender"]
      - label: Take the ship
        story: You are aboard before it is light.
        text: When you open your bag, you find that she has packed her second-best tools in it.
        effects: ["gear: Ines Calloway's second-best tool roll"]
  - title: Paid by the symptom
    text: >-
      A laboratory on Saint Odile offers clean sheets and three meals a day to anyone who will swallow something blue. The consent
      form runs to ninety pages. The man in the next bed has begun to hum in two notes at once.
    choices:
      - label: Swallow it
        story: You swallow the blue thing.
        secret: true
        check: {attribute: Strength, difficulty: 10}
        success: {text: You get the sugar pill and a month of excellent dinners., effects: [credits +1200]}
        failure: {text: They pay extra for the surprise., effects: [credits +2000, "note: Fingernails glow faintly in the dark"]}
      - label: Ask for work emptying the basins
        story: You ask for work emptying the basins instead.
        text: It pays only your keep, but the night nurse explains everything that goes wrong.
        effects: [Medicine 1]
  - title: Marguerite's last sign
    requires: has Chalk on the airlock
    text: >-
      On an airlock at the far end of the Reach you find a chalk sign in Old Marguerite's hand that you have never seen before. It
      takes you a month to find anyone who can read it. It means "this one is all right", and it is followed by a fair likeness of
      you.
    effects: [Streetwise +1, "check Charisma 12+: Charisma +1"]
  - title: Somebody from before
    requires: careers >= 2
    text: >-
      Someone who used to work beside you stops on the concourse, looks at your boots and says your name as a question. They are
      doing well. They have twenty minutes before their ship.
    choices:
      - label: Say that you are under cover
        story: You whisper that you are under cover.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: They apologise, and walk on without looking back. You almost believe it yourself.
          effects: [Deception +1]
        failure:
          text: They say "of course", and put something in your pocket.
          effects: [credits +300]
      - label: Let them buy you lunch
        text: They miss the ship. It turns out that they have been wanting to walk out for years, and have a great many questions.
        effects: ["ally: Robin Achterberg, who knew you before"]
      - label: Ask for a loan
        story: You ask for a loan.
        secret: true
        text: It is handed over so quickly that you know you will not meet again.
        effects: [credits +900]
  - title: The price of a place at the stove
    open: true
    text: >-
      The drifters who winter under the Kettle have one rule, which is that a place at the stove costs a true story. Thirty faces
      turn to you. The old woman with the ladle says that she has heard all the sad ones, and would like to know why you really
      left.
    gm_note: >-
      Let the player tell it, and ask one question from the crowd. There is no roll. Give a contact who was listening, or
      Performance +1.
assignments:
  - name: Hired Hand
    text: Harvests, docks and whatever needs lifting this week.
    story: You live on harvests, docks and whatever needs lifting that week.
    training: [Rigging +1, Animal Handling +1, Driving +1, Athletics +1, Survival +1]
    risk: {attribute: Strength, skill: Survival, difficulty: 5}
    promotion: {attribute: Strength, difficulty: 12}
    events:
      - title: Wages in turnips
        text: >-
          At the end of the Tarn harvest, Squire Haldane points to a clause that lets him pay in produce. Forty pickers stand looking at
          eleven tonnes of turnips. Then, for some reason, they look at you.
        choices:
          - label: Have them tipped across his landing pad
            check: {attribute: Charisma, skill: Leadership, difficulty: 9}
            success: {text: His daughter's wedding guests are in orbit. He finds the money., effects: [Leadership 1, credits +400]}
            failure: {text: Only three people follow you. He remembers one face., effects: ["enemy: Squire Haldane of Tarn"]}
          - label: Borrow a crawler and sell them
            text: It takes all winter and nineteen villages. You never eat another.
            effects: [Trade +1 or Driving +1]
      - title: The last drove to Skerry
        text: >-
          You are taking six hundred woolbacks over the ice to Skerry when the lead cow lies down to calve. The weather is closing, and
          the drover pays nothing to hands who come in late.
        choices:
          - label: Stay with her
            story: You stay with the cow.
            text: You pass the storm between a cow and a wet calf. All three of you walk into Skerry on the fourth day.
            effects: [Animal Handling +1]
          - label: Push on with the herd
            text: You lose only the two, which the drover says is a record.
            effects: [credits +900]
          - label: Carry the calf
            story: You wait for the calf, put it on your shoulders and go after the herd.
            check: {attribute: Strength, difficulty: 12}
            success:
              text: The cow follows. The calf is heavier every day, and somehow so are you.
              effects: [Strength +1]
            failure:
              text: You come in two days late, and are paid in calf.
              effects: ["gear: A woolback calf that thinks it is yours"]
  - name: Wreck Picker
    text: A patched suit, a cutting torch and first go at the debris.
    story: You pick over wrecks, with a patched suit and a cutting torch.
    training: [Zero-G +1, Mechanics +1, Sensors +1, Trade +1, Xenology +1]
    risk: {attribute: Wits, skill: Mechanics, difficulty: 7}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: Sixty years of undelivered post
        text: >-
          Deep in Harrow Shoal you cut into a mail packet that was lost sixty years ago. Collectors pay well for old
          letters, unopened. Some of these addresses still exist.
        choices:
          - label: Sell the sacks
            text: They go to a man on Meridian who keeps them in a drawer.
            effects: [credits +1600]
          - label: Deliver what you can
            story: You deliver what you can.
            text: Most doors are opened by strangers. At one, a woman of eighty reads a proposal of marriage and says that she thought so.
            effects: ["ally: Edda Maunsell, a retired harbour master"]
      - title: Older than the beacons
        text: >-
          Lodged in a dead tug is a grey spindle as long as your arm, and it is warm. It lies at the far end of a crushed passage, all
          edges. You have twenty minutes of air and one patch.
        gm_note: The spindle always turns to point at the same stretch of empty sky.
        choices:
          - label: Crawl in
            story: You crawl in.
            check: {attribute: Agility, skill: Zero-G, difficulty: 11}
            success: {text: It comes loose as though it had been waiting., effects: ["gear: A warm grey spindle", Xenology 0]}
            failure: {text: You use the patch and then your thumb. When you return the tug is gone., effects: [Zero-G 0, credits -200]}
          - label: Sell the position
            text: A quiet woman pays without haggling, and asks whom else you have told.
            effects: [credits +700, "contact: Dr Sele, who buys odd things"]
      - title: The spindle's other half
        requires: has Older than the beacons
        text: >-
          In a wreck on the far side of Harrow Shoal you find a cradle, just the shape of the grey spindle that you saw in the dead
          tug. It is one of forty in a row. The other thirty-nine are full, and as your lamp passes they all turn to point at you.
        gm_note: They point at whoever has been near the missing one. They have not stopped.
        effects: [Xenology +1, "note: Is pointed at by thirty-nine grey spindles"]
  - name: Street Player
    text: A song, three cups and a hat on the concourse floor.
    story: You get by on a song, three cups and a hat on the concourse floor.
    training: [Performance +1, Persuasion +1, Deception +1, Stealth +1, Charisma +1]
    risk: {attribute: Charisma, skill: Streetwise, difficulty: 5}
    promotion: {attribute: Charisma, difficulty: 12}
    events:
      - title: Your song, their name
        text: >-
          Every bar on Low Vesper is playing the tune that you made up in a ferry queue. It is credited to Valentine Ash, who once stood
          by your hat for an hour and put nothing in it. He sings at the Orpheum tonight.
        choices:
          - label: Climb on stage with the last verse
            story: You climb on stage to sing the last verse.
            check: {attribute: Charisma, skill: Performance, difficulty: 12}
            success: {text: He never heard it because your ferry came. The house knows at once., effects: [Performance +1, credits +500]}
            failure: {text: You are carried out in the middle of a rhyme., effects: ["rival: Valentine Ash, a famous singer"]}
          - label: See his lawyer
            text: You are paid to agree that you never wrote it.
            effects: [credits +2000, "note: Forbidden by contract to sing their best song"]
      - title: Puppets in the shelter
        text: >-
          A blowout seals you into a Corrow Deep shelter with thirty children, and the air will last only if they keep calm. You have two
          socks. The Adventures of Left and Right runs for eleven hours, and grown miners still quote it at you.
        effects: [Performance +1]
