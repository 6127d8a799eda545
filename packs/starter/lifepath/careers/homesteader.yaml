name: Homesteader
text: Raw land, a crate of tools and neighbours a day away.
story: You settle on raw land, with a crate of tools and the neighbours a day away.
application: {attribute: [Strength, Wits], difficulty: 9}
entry: [Survival 0, Animal Handling 0, Mechanics 0]
ranks:
  - Hired Hand
  - {name: Claimant, effects: [Survival 1]}
  - {name: Freeholder, effects: ["gear: The deed to sixty stony hectares"]}
  - {name: Water Warden, effects: [Law 1]}
  - {name: Reeve, effects: [Leadership 1]}
  - {name: Town Founder, effects: [Social Standing +1]}
mishaps:
  - text: Grey rust takes the crop three years running. You leave the door unlocked for whoever is fool enough to come next.
    effects: [credits -1000, Science 0]
  - text: You reach into the thresher to clear it, as you have a thousand times. The doctor is two days away, and afterwards you have to sell up.
    effects: [Agility -1, Medicine 0]
  - text: A clerk on Meridian finds that your valley was sold to somebody else before you were born. The bailiffs bring their own lunch.
    effects: ["enemy: The Greenacre Land Company", Law 0]
  - text: The supply ship misses a winter. You give your share to the children next door, and are too weak in spring to keep the claim.
    effects: [Strength -1, "ally: The Halloran children, now grown"]
  - text: The river returns to a bed it last used ten thousand years ago. You watch your house go by, with the lamp still lit.
    effects: [Athletics 0, "gear: A front-door key"]
  - text: A quarrel over one gate lasts four years and ends with a barn on fire. The district decides that you are easier to move.
    effects: ["rival: Silas Thorne, who kept the gate"]
events:
  - title: Lots from the agent's hat
    when: accepted
    text: >-
      The land agent on Tarn shares out the claims from his hat, and you draw the river meadow. Behind you, Marta Eskildsen, who has
      four children and a cough, draws a place called Stony Top. She folds the slip very small.
    choices:
      - label: Keep the meadow
        story: You keep the meadow.
        text: It is every bit as good as it looks. You will see her lamp from your bed, burning late.
        effects: [credits +1200]
      - label: Swap with her
        secret: true
        text: Stony Top grows nothing but stones, and you must learn to live on it. Four young Eskildsens will turn up for every harvest.
        effects: [Survival +1, "ally: Marta Eskildsen and her four children"]
  - title: A lamp on the next hill
    when: accepted
    text: >-
      On your first night on the claim there is no sound at all, and no light between you and the edge of the world. Then, very far
      off, someone raises a lamp and lowers it. You do the same, and you both keep it up every night, long before you meet.
    effects: ["ally: Hanne Torvik, the lamp on the next hill"]
  - title: One thing from the depot
    when: accepted
    text: >-
      Each settler may take one thing from the Assembly's depot, and you are last in the queue. There remain a mule with a bad name,
      a crawler in four crates and a plough meant to be pulled by a machine that was never sent.
    choices:
      - label: Take the mule
        story: You take the mule.
        text: He is called Litigation. You reach an understanding somewhere on the ninth day.
        effects: [Animal Handling +1]
      - label: Take the crates
        story: You take the crates.
        secret: true
        text: They hold the front halves of two crawlers. You make it work, and never have to turn round.
        effects: [Mechanics 1, Driving 1]
      - label: Pull the plough yourself
        story: You take the plough, and put on the harness yourself.
        check: {attribute: Strength, difficulty: 14}
        success:
          text: The neighbours come to laugh, and stay to watch.
          effects: [Strength +1]
        failure:
          text: You manage one furrow, and it is still pointed out to visitors.
          effects: ["note: Ploughed the shortest field in the district"]
  - title: A deed to Paradise Bottom
    when: refused
    text: >-
      The land office turns you down, but a sympathetic man outside sells you a private claim called Paradise Bottom. After nine days'
      travel you find it. It is under forty metres of lake.
    effects: [credits -300]
    choices:
      - label: Hunt him down
        story: You go looking for him.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: You find him at Pell's Landing, selling it again. He refunds you double to keep your voice down.
          effects: [Streetwise 1, credits +600]
        failure:
          text: You find only eleven other owners. You now meet once a year.
          effects: ["contact: The Paradise Bottom Residents' Association"]
      - label: Build a raft and fish it
        text: It is a wet, hungry year, but nobody disputes your boundaries.
        effects: [Survival 1]
  - title: Beans on the window sill
    when: refused
    text: >-
      The land office keeps your fee and returns your seed sample. You plant it in a boot, in a rented room with one hour of sun. By
      autumn the beans have gone up the stairwell, and four floors of strangers are taking turns to water them.
    effects: [Science 1, "contact: The tenants of the bean stair"]
  - title: Minding the Aldous place
    when: refused
    text: >-
      There is no land for you, but a family called Aldous will pay you to mind theirs for the winter. They leave in a hurry, and
      their only instruction is to keep the barn shut. There is no livestock, and the feed bill is enormous.
    gm_note: The Aldouses found it as an egg. They are not coming back.
    choices:
      - label: Keep the barn shut
        story: You keep the barn shut.
        text: You push the feed under the door and sleep with the lamp lit. The wages arrive from a different world each month.
        effects: [credits +1000]
      - label: Open the barn
        story: You open the barn.
        secret: true
        text: It is very large, and it has been crying. You read to it until spring.
        effects: [Xenology 1, Animal Handling 1, "note: Is fondly remembered by the thing in the Aldous barn"]
      - label: Go after the family
        story: You go after the family.
        check: {attribute: Wits, difficulty: 12}
        success:
          text: You track them across two hundred kilometres of snow. They beg you not to make them go back.
          effects: [Survival +1]
        failure:
          text: You lose the trail. When you return, the barn is open.
          effects: ["enemy: Whatever was in the Aldous barn"]
  - title: The seed-corn winter
    text: >-
      The thaw is seven weeks late, and you hold the key to the seed store at Cold Ash. Tonight your neighbours are outside it with
      empty sacks, and Jon Haddow has brought an axe. What they eat now they cannot plant.
    choices:
      - label: Stand in the doorway
        check: {attribute: Charisma, difficulty: 13}
        success:
          text: You show them your own larder, which is barer than theirs. They go home, and in autumn there is a harvest.
          effects: [Leadership +1]
        failure:
          text: You keep the door, but it takes a fight. Haddow's mother does not see the spring.
          effects: [Melee 1, "enemy: Jon Haddow of Cold Ash"]
      - label: Unlock it
        story: You unlock the store.
        text: Everyone lives. You sell all that you have to help buy new seed at the company's price.
        effects: [credits -1500, "ally: The village of Cold Ash"]
      - label: Walk to the coast for help
        story: You give Haddow the key to hold, and set out for the coast on foot.
        check: {attribute: Strength, difficulty: 13}
        success:
          text: You come back in nineteen days, pulling a sledge of flour. He has not opened the door.
          effects: [Strength +1]
        failure:
          text: You are found in a drift, four kilometres out. They eat the seed, and save you a bowl.
          effects: ["contact: Jon Haddow, who dug you out"]
  - title: What the plough turned up
    text: >-
      Your plough rings on a curve of black glass, and three days of digging find no edge. Snow will not settle on it, and the beans
      above it are enormous. If you report it, the Assembly will fence off the farm.
    gm_note: It is a buried beacon, of the same make as those in the chain. Since it was uncovered it has been getting warmer.
    choices:
      - label: Report it
        text: You get a small cheque and three years of scholars in your kitchen, some of whom wash up.
        effects: [Xenology 1, credits +300]
      - label: Cover it up and plant more beans
        secret: true
        text: You take first prize at every show in the district. All who eat the beans have the same dream, about a long row of lights.
        effects: [credits +1500, "note: Dreams of a row of lights, with one missing"]
  - title: A stranger for the harvest
    text: >-
      A man called Tarrow walks in off the plain, works your harvest like three people and asks only for the loft. On the last day a
      marshal's skimmer turns in at the gate. Tarrow, at your table, puts down his spoon.
    gm_note: Tarrow opened the locks during a mine strike at Corrow Deep. Accounts differ on who was behind them.
    choices:
      - label: Introduce him as your cousin
        story: You pass him off as your cousin.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: The marshal stays for pie and remarks on the likeness. By morning Tarrow is gone, and your gate is mended.
          effects: ["ally: Tarrow, which is not his name"]
        failure:
          text: He leaves by the window, and you pay the fine for harbouring him.
          effects: [credits -800, "contact: Tarrow, still at large"]
      - label: Say nothing, and open the door
        text: He finishes his soup and goes quietly. You had not known that there was a reward.
        effects: [credits +1500]
  - title: Six apples
    text: >-
      The tree that old Mrs Ito carried from her homeworld in a boot, and left to you, fruits after nineteen years. There are six apples,
      and ninety people come to see them cut up. They are horribly sour, and everyone asks for a pip.
    effects: ["gear: A twist of paper holding three apple pips", "contact: The orchard society of Ito's Crossing"]
  - title: The Eskildsen girl
    requires: has Lots from the agent's hat
    text: >-
      Marta Eskildsen's cough carries her off in the autumn, and her eldest walks over with the slip of paper from the agent's hat.
      She is fourteen, and means to keep the farm. She has come to ask how it is done, and in telling her you find out how much you
      know.
    effects: [Survival +1 or Animal Handling +1, "ally: Signe Eskildsen, a very young farmer"]
  - title: The meeting about the name
    open: true
    text: >-
      The settlement has grown big enough to need a name, and the meeting is in its ninth hour. One side wants to honour the
      founder, and the other knew him. Somebody has just proposed that you decide, and they have locked the door.
    gm_note: >-
      Let the player name the town and make the speech. Charisma 12 carries the room, for Persuasion +1. Either way, somebody
      becomes a rival.
assignments:
  - name: Grower
    text: Turn dead grit into soil, and soil into supper.
    story: The work is turning grit into soil, and soil into supper.
    training: [Science +1, Driving +1, Mechanics +1, Trade +1, Strength +1]
    risk: {attribute: Strength, skill: Survival, difficulty: 5}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: The harvester's licence expires
        text: >-
          With hail due by nightfall, your harvester stops in mid-row and announces that its licence has run out. Renewal takes five
          weeks by post from Meridian. It offers to play music while you wait.
        choices:
          - label: Convince it that it is still last year
            story: You try to convince it that it is still last year.
            check: {attribute: Wits, difficulty: 12}
            success:
              text: The crop is in by dusk. The whole valley now lives in last year, and brings you eggs.
              effects: [Computers +1]
            failure:
              text: It locks its doors and drives itself back to the dealer, through the barley.
              effects: [credits -900]
          - label: Get out the scythe
            text: You save two-thirds of it, to a selection of light classics.
            effects: [Athletics +1, credits -300]
      - title: Rust in the top field
        text: >-
          A week before the best harvest you have ever grown, you find grey rust on a dozen stalks. Yours would be in the barn before it
          spread far. The wind is blowing towards the Okoros' land, and their wheat is a month behind.
        choices:
          - label: Burn the field
            text: Ada Okoro sees the smoke and understands. That autumn half her crop appears in your barn.
            effects: [credits -500, "ally: Ada Okoro, the best of neighbours"]
          - label: Harvest and say nothing
            story: You bring in your wheat, and say nothing.
            text: Prices are excellent, with so many farms ruined. Ada Okoro walks the boundary until she finds where it began.
            effects: [credits +2500, "enemy: Ada Okoro, who lost her farm"]
      - title: Ada Okoro's bad year
        requires: has "Ada Okoro, who lost her farm"
        text: >-
          Ada Okoro comes up your track on foot, for the first time since the rust. She has broken her wrist, she has forty hectares
          of hired land to get in, and the rain is due on Sunday. She does not mention the top field, and she does not say please.
        choices:
          - label: Cut hers before your own
            story: You cut hers before your own.
            check: {attribute: Strength, difficulty: 14}
            success:
              text: You get both in, by working five nights, and are never afraid of work again.
              effects: [Strength +1]
            failure:
              text: Hers is saved, and yours sprouts where it stands. She leaves a pie on the gate.
              effects: [credits -500, "note: Is square with Ada Okoro"]
          - label: Turn out the whole valley
            story: You ride round and turn out the whole valley.
            text: It is done in a day, and ends in a dance.
            effects: [Leadership +1]
          - label: Hire her your harvester
            text: She pays in advance, in exact change.
            effects: [credits +900]
  - name: Herder
    text: Follow large, opinionated animals across an empty world.
    story: You follow large, opinionated animals across an empty world.
    training: [Animal Handling +1, Firearms +1, Medicine +1, Navigation +1, Survival +1]
    risk: {attribute: [Agility, Charisma], skill: Animal Handling, difficulty: 7}
    promotion: {attribute: [Strength, Charisma], difficulty: 11}
    events:
      - title: Duchess knows the way
        text: >-
          A whiteout catches you on Widow's Pass with four hundred woolbacks. Your compass says that home is to the left. Duchess, who
          is nearly blind and once got lost in a shed, is pulling firmly to the right.
        choices:
          - label: Trust Duchess
            story: You trust Duchess.
            secret: true
            text: She leads you to a hot spring that is on no map. The hill, you learn later, is solid magnetite.
            effects: [Animal Handling +1]
          - label: Dig in and wait it out
            check: {attribute: Strength, skill: Survival, difficulty: 11}
            success:
              text: You spend three warm, appalling days at the bottom of a heap of woolbacks, and lose none.
              effects: [Survival +1]
            failure:
              text: You lose sixty head. Duchess is at home when you get there.
              effects: [credits -1000]
      - title: The thing that takes calves
        text: >-
          Something has had eleven calves from the herds at Long Acre, and the district has put up a bounty. After six days you have it
          in your sights: a glass-furred hunter that the books call extinct. It is carrying the meat to two cubs.
        choices:
          - label: Take the shot
            story: You take the shot.
            text: It is a clean one, and they give a dance in your honour. The books are now correct.
            effects: [Firearms 1, credits +800]
          - label: Lure them over the mountains
            story: You lower the rifle, and lure them over the mountains.
            text: It takes a month and five of your own calves, and you come home with no pelt and no explanation.
            effects: [Stealth +1, credits -500]
  - name: Township
    text: Run the pumps, the store and the arguments of a new town.
    story: The nearest town needs someone to run its pumps and its arguments, and that turns out to be you.
    training: [Engineering +1, Persuasion +1, Law +1, Rigging +1, Performance +1]
    risk: {attribute: Wits, skill: Mechanics, difficulty: 5}
    promotion: {attribute: Charisma, difficulty: 12}
    events:
      - title: Population five hundred
        text: >-
          A town of five hundred gets a doctor at the Assembly's expense, and New Patience has four hundred and twelve. The census
          officer lands on Tuesday. Someone points out that she has never met any of you, and that the town owns a great many hats.
        choices:
          - label: Send everyone round twice
            check: {attribute: Charisma, difficulty: 13}
            success:
              text: She counts five hundred and three. On leaving, she says that she liked you best with the beard.
              effects: [Deception +1, "contact: Census Officer Prewitt, who can count perfectly well"]
            failure:
              text: The same dog follows you in all four times. The fine is made out in each of your names.
              effects: [credits -800, Performance 0]
          - label: Give the true figure, and send for a textbook
            text: There is no doctor, so there is you. Your first patient is very brave.
            effects: [Medicine 1]
      - title: Down the number two well
        text: >-
          The pump at Dry Fork seizes ninety metres down, with four days' water left in the tower. The shaft is as wide as your
          shoulders, and has been shedding stones. Colonel Bray offers to truck in water, if the town signs its spring over to him.
        choices:
          - label: Go down head first
            check: {attribute: Agility, skill: Mechanics, difficulty: 12}
            success:
              text: You come up just ahead of the water, holding a bolt that somebody has sawn half through.
              effects: [Engineering +1, "rival: Colonel Bray, who wants the Dry Fork spring"]
            failure:
              text: You start the pump, and then the shaft closes on you. The whole town digs for two nights.
              effects: [Strength -1, "ally: The people of Dry Fork"]
          - label: Sit down with the Colonel
            text: You beat him down from for ever to twenty years. Nobody goes thirsty, and nobody thanks you.
            effects: [Trade 1]
