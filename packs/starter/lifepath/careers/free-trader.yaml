name: Free Trader
text: One old ship, one large mortgage and forty worlds to sell to.
story: You are a free trader now, on one old ship with one large mortgage.
application: {attribute: [Charisma, Wits], difficulty: 10}
entry: [Trade 0, Pilot 0, Rigging 0]
ranks:
  - Deckhand
  - {name: Shareholder, effects: [credits +1000]}
  - {name: Second Mate, effects: [Trade 1]}
  - {name: First Mate, effects: [Leadership 1]}
  - {name: Skipper, effects: ["contact: A patient lender at the Beacon Mutual"]}
  - {name: Owner, effects: [Social Standing +1]}
mishaps:
  - text: The bank takes the ship while you are ashore buying onions. You live out of your pockets at Pell's Landing for a season.
    effects: [Streetwise 1, credits -1000]
  - text: Nine tonnes of floor tiles break loose during a burn. You stop one crate of them with your hip, and the ship lifts without you.
    effects: [Agility -1]
  - text: Customs open a bulkhead that you had always taken for a bulkhead. Your signature is on the manifest.
    effects: [Social Standing -1, Law 0]
  - text: Your partner goes ahead to Low Vesper with the year's takings, to arrange things. You later get a postcard.
    effects: [credits -1500, "enemy: Dov Renner, who spent your share"]
  - text: Raiders in Harrow Shoal take the cargo, then the drive. You eke out the air for thirty-three days, and there is no ship to go back to.
    effects: [Strength -1, Survival 1]
  - text: The Castellan Line runs your route at a loss until you are gone, then doubles its rates.
    effects: ["rival: Imre Castellan, who cannot remember your ship's name"]
events:
  - title: The dead cook's share
    when: accepted
    text: >-
      You sign aboard the Reasonable Offer and are given the bunk of a cook who died last month. Sewn into the mattress are
      eight hundred credits and a child's drawing of the ship, with an address on Tarn.
    choices:
      - label: Send it all to Tarn
        text: A year later another drawing arrives. Someone has added you at a porthole.
        effects: ["ally: The Okafor family of Tarn, who keep a bed for you"]
      - label: Send only the drawing
        text: The money buys good boots and leaves plenty over. You never do sleep well in that bunk.
        effects: [credits +800, "note: Finds reasons to stay aboard at Tarn"]
  - title: Signing the ship's book
    when: accepted
    text: >-
      The skipper has you sign a book that goes back through nine owners and three names for the ship. Beside each hand is written
      how they left: married, paid off, lost at Tarn. She blots your name, rules the empty space beside it and says that there is no
      hurry.
    effects: [Etiquette 0, "ally: Skipper Noor Vance, who keeps the book"]
  - title: One cubic metre
    when: accepted
    text: >-
      By custom every new hand gets a cubic metre of the hold, to fill with whatever they think will sell. The ship lifts in an
      hour. On the dock there are hymn books, unlabelled seeds and a sealed drum that the seller is anxious to part with.
    choices:
      - label: Load the hymn books
        story: You load the hymn books.
        check: {attribute: Charisma, difficulty: 11}
        success:
          text: At the first port there is a revival. You may have started it.
          effects: [Performance 1, credits +500]
        failure:
          text: You sell two, and sleep on the rest.
          effects: ["note: Knows six hundred hymns by heart"]
      - label: Load the seeds
        story: You load the seeds.
        secret: true
        text: They come up in the hold, then in the air ducts. You get to know every pipe in the ship.
        effects: [Mechanics +1]
      - label: Load the drum
        story: You load the drum.
        secret: true
        text: A man meets you at the first port, pays without a word and asks whether it woke.
        effects: [credits +1200, "note: Once carried a drum that might have woken"]
  - title: An old hand from the service
    when: accepted
    requires: served Navy or served Marines
    text: >-
      The skipper sees how you fold your blanket, and asks which ship. It turns out that you once boarded her, and that she still
      has the dent. She takes you round every hiding place that you missed.
    effects: [Deception 1 or Stealth 1, "contact: Skipper Ruth Okonedo, whom you once searched"]
  - title: Left holding the umbrellas
    when: refused
    text: >-
      Skipper Bel Adeyemi has no berth for you, but pays for your trial week in unsold stock. You are left on the dock at Corrow Deep,
      two kilometres underground, with three hundred umbrellas.
    choices:
      - label: Start a fashion
        story: You try to start a fashion.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: By the month's end no shift boss will be seen without one.
          effects: [Trade 1, credits +300]
        failure:
          text: The miners are very kind about it. You keep one and abandon the rest.
          effects: ["gear: An umbrella, never rained on"]
      - label: Give them to the leaking lower levels
        text: The people who sleep under the coolant mains do not forget it.
        effects: ["contact: Old Sabe, who speaks for Level Ninety"]
  - title: A year on the quay
    when: refused
    text: >-
      No ship will sign you, so you load other people's. From the inside of a cargo net you learn who waters the wine, who pays on
      time and which skippers say good morning. You keep a list.
    effects: [Rigging 1 or Streetwise 1, "gear: A list of honest skippers, on one side of a card"]
  - title: The ship that you missed
    when: refused
    text: >-
      The Fair Return gives your berth to somebody else, and you watch her lift. Six weeks later she is found off Beacon Twelve,
      with supper on the table and nobody aboard. The crew list has your name on it, not crossed out.
    gm_note: The crew are alive, and were paid to vanish. The owner needed one real name on the list.
    choices:
      - label: Tell the insurers that you are alive
        text: They are not pleased, and question you until you know the policy better than they do.
        effects: [Law 1, "contact: Assessor Crewe of the Beacon Mutual"]
      - label: Go and look at the ship
        story: You go and look at the ship.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: The supper was laid by someone who did not know where the forks were kept.
          effects: [Investigation +1]
        failure:
          text: A place is laid for you, with a card. You leave rather fast.
          effects: ["note: Had a place laid aboard the Fair Return"]
      - label: Draw the dead hand's wages
        story: You quietly draw the wages of the dead.
        secret: true
        text: They are paid at once. With them comes a note, saying that you had better stay that way.
        effects: [credits +1200, "enemy: The owner of the Fair Return"]
  - title: Grain for Ansel's Rest
    text: >-
      You reach Ansel's Rest with a hold full of barley, not knowing that the harvest has failed. The harbourmaster lays the town's
      wedding rings on the table and asks your price. Your mortgage is two payments behind.
    choices:
      - label: Take what the market will bear
        text: The bank sends a letter of congratulation. One of the rings is too small for any jeweller to want.
        effects: [credits +3000, "enemy: Harbourmaster Ione Pike of Ansel's Rest"]
      - label: Sell at cost
        story: You push the rings back, and sell at cost.
        text: You eat ship's biscuit for a year, and never again pay a docking fee there.
        effects: [credits -500, "ally: Harbourmaster Ione Pike of Ansel's Rest"]
      - label: Bill the Assembly's famine fund
        check: {attribute: Education, skill: Law, difficulty: 12}
        success:
          text: You find the clause, and for once everybody is either fed or paid.
          effects: [Law +1, credits +500]
        failure:
          text: The town eats. Your claim is still under review.
          effects: [credits -1000]
  - title: The crate with no destination
    text: >-
      A woman in grey pays you to carry a crate to Pell's Landing, where you find it already prepaid back to her. Older hands say
      it has been going round the Reach for sixty years. It is always cold to the touch.
    gm_note: The crate is a cold berth. Its sleeper is the heir to a Meridian seat, and cannot be served with papers while in transit.
    choices:
      - label: Carry it and ask nothing
        text: She pays on the minute, and mentions that she often has things to move.
        effects: [credits +600, "contact: Mrs Ash, a shipper in grey"]
      - label: Lift the lid
        story: You lift the lid.
        secret: true
        text: Under a great deal of frost lies a boy in old-fashioned court dress. Opening the lid has sent a message to somebody.
        effects: [Investigation 1, "enemy: Mrs Ash, a shipper in grey"]
      - label: Sit with it on the night watches
        story: You take to sitting with it on the night watches.
        secret: true
        text: You read aloud, feeling foolish. On the last night, there is a small clear patch in the frost, as if from breath.
        effects: [Performance +1]
  - title: Inspector Tull stays for supper
    text: >-
      Inspector Tull of Meridian Customs has searched the ship for six hours and found nothing. He now sits down to supper on the
      very locker that holds the undeclared brandy, and remarks that it clinks.
    choices:
      - label: Blame the plumbing
        story: You blame the plumbing.
        check: {attribute: Charisma, skill: Deception, difficulty: 11}
        success:
          text: He has the same trouble at home, and draws you a diagram.
          effects: [Deception +1]
        failure:
          text: He asks for a glass of the plumbing, and then writes out the fine.
          effects: [credits -800]
      - label: Open a bottle and own up
        text: He charges you the duty to the last credit, then explains how you could lawfully have avoided it.
        effects: [credits -400, "contact: Inspector Tull of Meridian Customs"]
  - title: The Offer's old engineer
    text: >-
      Pia Lund has tended the same drive for fifty-one years, and has begun to call you by her dead brother's name. On her good days
      she takes you round the engine room, telling you everything that is not in the manual. You finish the notebook a week
      before she goes ashore at Saint Odile.
    effects: [Engineering +1, "gear: A notebook of Pia Lund's engine noises and their cures"]
  - title: The bank sends Mr Coyle
    requires: has Grain for Ansel's Rest
    text: >-
      The Beacon Mutual has not liked your accounts since the voyage to Ansel's Rest, and is calling in the mortgage. Its Mr Coyle
      comes to list the fittings. Halfway round he mentions, not looking up, that he was born there.
    choices:
      - label: Tell him the whole story
        story: You tell him exactly what you did there.
        secret: true
        text: He knows already, and wanted to hear whether you would say it. The file goes to the bottom of a deep pile.
        effects: ["contact: Mr Coyle of the Beacon Mutual"]
      - label: Fight it clause by clause
        story: You fight it clause by clause.
        check: {attribute: [Wits, Education], difficulty: 12}
        success:
          text: The bank turns out to owe you three credits.
          effects: [Law +1]
        failure:
          text: You keep the ship, and lose everything in her that unscrews.
          effects: [credits -1000, Mechanics +1]
      - label: Lift while he is at lunch
        text: You keep his hat.
        effects: [Pilot +1, "enemy: The Beacon Mutual"]
  - title: A passenger with no luggage
    open: true
    text: >-
      Ten minutes before you lift, a woman in a wedding dress and mining boots comes up the ramp and asks what it costs to go
      anywhere. She has no money, but she has the key to something. Three men are crossing the dock, not running yet.
    gm_note: >-
      She is the bride, the key is to the groom's strongroom, and the men are her own brothers. Let the player bargain, bluff or
      lift. She makes a good ally.
assignments:
  - name: Broker
    text: Buy it here, and hope they still want it there.
    story: As broker, you buy things here and hope that they are still wanted there.
    training: [Trade +1, Persuasion +1, Law +1, Etiquette +1, Computers +1]
    risk: {attribute: Wits, skill: Trade, difficulty: 5}
    promotion: {attribute: Charisma, difficulty: 12}
    events:
      - title: A corner in pepper
        text: >-
          Through a misplaced zero you have bought all the pepper within three weeks of Meridian. The banquet season opens in nine days,
          and the Speaker's chef is at your airlock with his hat in his hands.
        choices:
          - label: Hold out for the peak
            check: {attribute: Wits, skill: Trade, difficulty: 14}
            success:
              text: You sell an hour before the next freighter docks, and let everyone think that you planned it.
              effects: [credits +3000]
            failure:
              text: Plain food becomes the fashion. Your clothes still make people sneeze.
              effects: [credits -1000, "gear: A sack of very good pepper"]
          - label: Let the chef have it at cost
            text: He weeps. You now have a standing invitation to the best back door on Meridian.
            effects: ["contact: Anatole Grue, chef to the Speaker"]
          - label: Sell it door to door
            story: You take it round the kitchens of Meridian, a spoonful at a time.
            check: {attribute: Charisma, difficulty: 12}
            success:
              text: After four thousand doorsteps there is nobody whom you cannot talk to.
              effects: [Charisma +1]
            failure:
              text: You sneeze on the Speaker's butler.
              effects: ["rival: Grieve, butler to the Speaker"]
      - title: Bargaining with the Quiet Houses
        text: >-
          The weavers of Sallow trade in silence: each side adds to a heap until the other picks it up. On the third day you realise
          that young Emmet Vey, at his first market, has misread your labels and laid out his family's whole year.
        choices:
          - label: Pick up the heap
            story: You pick up the heap.
            text: The bargain is binding. His grandmother watches you load every bolt.
            effects: [credits +2000, "rival: Emmet Vey, who has since learnt to read labels"]
          - label: Knock it over, as if by accident
            text: Custom requires a fresh start. That night his grandmother teaches you the rest of the customs.
            effects: [Etiquette +1]
  - name: Hauler
    text: Fly the ship, stow the freight and mend them both.
    story: Your job is to fly the ship, stow the freight and mend them both.
    training: [Pilot +1, Navigation +1, Rigging +1, Mechanics +1, Zero-G +1]
    risk: {attribute: Agility, skill: Pilot, difficulty: 4}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: Goats in free fall
        text: >-
          The deck gravity fails eleven days out from Tarn, with two hundred pedigree goats aboard. By the second morning they have
          learnt to push off the walls, and a large one called Deacon holds the corridor to the bridge.
        choices:
          - label: Come to terms with Deacon
            story: You open talks with Deacon.
            check: {attribute: Charisma, difficulty: 11}
            success:
              text: It takes all the ship's apples, but where he floats the rest follow.
              effects: [Animal Handling +1]
            failure:
              text: He has no interest in terms. The buyer deducts for bruising, though the bruises are all yours.
              effects: [credits -300, "note: Will not turn their back on a goat"]
          - label: Commute along the outside of the hull
            story: You leave him the corridor, and go to work along the outside of the hull.
            text: You suit up twice a day for the rest of the trip. The goats eat the upholstery.
            effects: [Zero-G +1, credits -500]
      - title: Somebody else's mailbags
        text: >-
          Off Beacon Nineteen you pass the wreck of the mail boat Constance, lost twelve years ago. You have spare fuel for the mass
          of her drive core or of her forty mailbags, but not both.
        gm_note: One bag holds a signed pardon for someone who is still serving the sentence at Corrow Deep.
        choices:
          - label: Take the core
            text: It sells in an afternoon. You log the wreck's position, and nobody goes.
            effects: [credits +2000]
          - label: Deliver the post
            story: You take the mailbags, and deliver them.
            text: It takes two years of detours. One man reads his letter on the step, asks what year it is, and runs for the port.
            effects: [Navigation +1]
          - label: Strip your own ship and take both
            story: You unbolt everything that your own ship can spare, to take both.
            check: {attribute: Strength, difficulty: 12}
            success:
              text: You shift nine tonnes by hand, and sleep on the mail all the way home.
              effects: [Strength +1, credits +500]
            failure:
              text: You throw out the wrong thing, and have to sell the core to replace it.
              effects: [Mechanics +1]
      - title: Deacon's return
        requires: has Goats in free fall
        text: >-
          The manifest says one stud animal, and you know him by the eyes. Deacon has been sold on by six owners, and the seventh
          has not come to the dock. He walks up the ramp, goes to the gravity switch and waits.
        choices:
          - label: Sign him on
            story: You sign him on as crew.
            text: No customs officer ever again completes a search.
            effects: ["gear: Deacon, a goat who prefers free fall"]
          - label: Turn off the gravity and have it out
            story: You turn off the gravity, and the two of you have it out.
            check: {attribute: Agility, difficulty: 14}
            success:
              text: It lasts three days and uses every wall. You part as equals.
              effects: [Agility +1]
            failure:
              text: You are found in the laundry net.
              effects: [Zero-G 1, "note: Lost a rematch to a goat"]
          - label: Sell him to a rival line
            text: You hear that they have given up the route.
            effects: [Trade +1]
  - name: Smuggler
    text: The same trade, with less paperwork and no lights.
    story: Your part of the trade is the part that is done with the lights off.
    training: [Deception +1, Streetwise +1, Stealth +1, Sensors +1, Gunnery +1]
    risk: {attribute: [Wits, Charisma], difficulty: 8}
    promotion: {attribute: Charisma, difficulty: 11}
    events:
      - title: Cold running past Gannet
        text: >-
          You are drifting through the Gannet blockade with everything switched off and a hold full of insulin. A picket ship stops
          nine kilometres away and seems in no hurry. Frost is growing on the inside of the cockpit.
        choices:
          - label: Stay dark and outwait it
            check: {attribute: Strength, difficulty: 12}
            success:
              text: It leaves after nineteen hours. The clinic at Gannet thaws you out and pays in small coins.
              effects: [Stealth +1, credits +400]
            failure:
              text: The cargo gets through. Two of your fingers do not.
              effects: [Agility -1, "ally: Doctor Renata Osei of Gannet"]
          - label: Hail them and offer your savings
            text: The lieutenant takes the money and logs you as ice. She will expect the same next time.
            effects: [credits -1000, "contact: Lieutenant Harke, who can be bought"]
      - title: Mother Quill's bookkeeper
        text: >-
          The false tank that you filled at Low Vesper begins to knock. Inside is Mother Quill's bookkeeper, with a week's sandwiches
          and all her ledgers. Quill is your best customer, and she is already calling.
        gm_note: The ledgers list payments to three sitting members of the Assembly.
        choices:
          - label: Turn the ship round
            text: Quill thanks you warmly. You ask after the bookkeeper once, and are advised not to.
            effects: [credits +2500, "note: Took Linus Abara back to Low Vesper"]
          - label: Tell her the tank is empty
            story: You tell her that the tank is empty.
            secret: true
            check: {attribute: Charisma, skill: Deception, difficulty: 13}
            success:
              text: She believes you. He gets off at Pell's Landing with a new name and an excellent memory for favours.
              effects: ["ally: Linus Abara, a bookkeeper in hiding"]
            failure:
              text: She had you weighed as you left. He gets away, and she transfers his account to you.
              effects: ["enemy: Mother Quill of Low Vesper", "contact: Linus Abara, a bookkeeper in hiding"]
