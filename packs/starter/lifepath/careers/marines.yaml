name: Marines
text: First through the airlock and last to be told why.
story: The Marines issue you a rifle, and a bunk that you will seldom see.
application: {attribute: [Strength, Agility], difficulty: 11}
entry: [Firearms 0, Athletics 0, Zero-G 0]
ranks:
  - Marine
  - {name: Corporal, effects: [Firearms 1]}
  - {name: Sergeant, effects: [Leadership 1]}
  - {name: Lieutenant, effects: [Tactics 1]}
  - {name: Major, effects: [Leadership +1]}
  - {name: Colonel, effects: [Social Standing +1]}
mishaps:
  - text: Your drop capsule opens its second parachute on time and its first one afterwards. The surgeons save most of the knee, but the Marines need all of it.
    effects: [Agility -1]
  - text: Ordered to clear a dock of strikers on Corrow Deep, you ground your rifle and sit down. The court martial is over by lunch.
    effects: [Social Standing -1, "ally: Hanne Brisk, strike leader on Corrow Deep"]
  - text: >-
      The transport leaves without your section, and the Corps lists you as dead. When you finally get home it declines to reopen
      the file.
    effects: [Survival 1, "note: Officially killed in action, and has the certificate"]
  - text: At a regimental dinner you explain to Colonel Strake what his plan cost, name by name. Then you hit him.
    effects: ["enemy: Colonel Aldous Strake"]
  - text: A breaching charge goes off early in a very small corridor. Words come more slowly afterwards, and you are pensioned off.
    effects: [Wits -1, credits +1500]
  - text: >-
      Sixty of you go into the hulk at Cinder Gap and seven come out. The company is struck off the list, and you will not join
      another.
    effects: ["contact: The other six from Cinder Gap, who meet once a year"]
events:
  - title: Sergeant Mabry's egg
    when: accepted
    requires: not served Marines
    text: >-
      On your first morning at the depot on Tarn, Sergeant Mabry hands each recruit a raw egg and says that she will want it back
      in twelve weeks. In the eleventh week, on the ice march, your bunkmate Milo falls on his. One more fault will send him home.
    choices:
      - label: Give him yours
        story: You give him yours, and report your own as lost.
        text: You run the depot fence every night for a week. Mabry, who numbers the eggs, says nothing at all.
        effects: ["ally: Milo Vashti, a marine who owes you an egg"]
      - label: Raid the officers' henhouse
        story: That night you raid the officers' henhouse.
        check: {attribute: Agility, difficulty: 12}
        success:
          text: You get past two fences, a sentry and a goose. Mabry sniffs the suspiciously fresh egg and marks you down for initiative.
          effects: [Stealth 1]
        failure:
          text: Nobody told you about the goose. Milo is sent home and you are fined.
          effects: [credits -200, "note: Has a scar from a goose and says that it was shrapnel"]
  - title: The letter in case
    when: accepted
    text: >-
      Before they give you anything else, the Marines give you a sheet of paper and an hour to write the letter that is sent if you
      die. The big man at the next desk has not picked up his pen, and you see that he cannot write. You do his first, and never get
      to your own.
    effects: ["ally: Dunstan Mole, a marine whose last words you know"]
  - title: Volunteers, one step forward
    when: accepted
    text: >-
      On the depot square a corporal asks the new draft for volunteers, and will not say for what. One line is forming by the
      cookhouse, one by the armoury and one beside a very large log.
    choices:
      - label: Join the cookhouse line
        story: You join the line by the cookhouse.
        secret: true
        text: It is for the medics, who need someone to practise on. You pick up a good deal, lying there.
        effects: [Medicine 1]
      - label: Join the armoury line
        story: You join the line by the armoury.
        secret: true
        text: It is for peeling potatoes, in the armoury. The cook remembers those who do it well.
        effects: ["contact: Cook Sergeant Abara, who hears everything first"]
      - label: Stand by the log
        story: You go and stand by the log.
        check: {attribute: Strength, difficulty: 14}
        success:
          text: Her name is Gladys, and you carry her everywhere for a month.
          effects: [Strength +1]
        failure:
          text: You drop her on the corporal.
          effects: ["rival: Corporal Stubbs, who limps in wet weather"]
  - title: Last over the depot wall
    when: refused
    requires: not served Marines
    text: >-
      You fail the assault course at Pell's Landing by nine seconds. The one-armed man who rakes the sandpit, Old Corrigan, says
      that you climb like a wardrobe. He could mend that, if you will do his raking.
    choices:
      - label: Take the rake
        story: You take the rake.
        text: It is a year of dawns, with no wages. You learn from the gate guard that he used to be the general.
        effects: [Athletics 1]
      - label: Take a paying job in the canteen
        text: You serve stew to the people who beat you. One of them tips, every time, with a smile that you come to loathe.
        effects: [credits +900, "rival: Corporal Jessamy Pike"]
  - title: A murmur in the chest
    when: refused
    text: >-
      The Marines' doctor listens to your chest for a long time, and then fetches a colleague to listen too. You spend the year
      putting your affairs in order and being kind to people. Then a note comes to say that there was a beetle in the stethoscope.
    effects: [Persuasion 1, "note: Once had a year to live, and rather misses it"]
  - title: Outside the depot gate
    when: refused
    text: >-
      Six of you are turned out of the depot gate together, in the rain. A man in a good coat is waiting with a bus. His private
      company is less particular, he says, and pays on Fridays.
    gm_note: The company clears settlers off land that has been sold over their heads.
    choices:
      - label: Get on the bus
        story: You get on the bus.
        secret: true
        text: The work is standing in doorways while families carry out their beds. You last until spring.
        effects: [Firearms 1, credits +600, "enemy: The evicted of Harl Valley"]
      - label: Talk the others out of it
        story: You try to talk the others out of it.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: The bus leaves empty, and five people ask you what to do next.
          effects: [Leadership +1]
        failure:
          text: They wave from the back window. Only one of them ever writes.
          effects: ["contact: Nils Garrow, a hired gun"]
      - label: Run home, and keep running
        story: You run all the way home, and do it again every morning.
        check: {attribute: Agility, difficulty: 14}
        success:
          text: By midwinter you can take the harbour wall without using your hands.
          effects: [Agility +1]
        failure:
          text: Your shins give out, and you take up swimming.
          effects: [Athletics 1]
  - title: The pump house at Ennor
    text: >-
      Your section is told to hold a pump house at Ennor Flats for six hours, and that was four days ago. Now the rebels'
      commander walks up with a white towel. Her town has had no water since you came, and she offers you a safe road out.
    gm_note: Headquarters had forgotten the pump house. An officer has since altered the log to hide that.
    choices:
      - label: Hold the position
        story: You refuse, and dig in.
        check: {attribute: Wits, skill: Tactics, difficulty: 11}
        success:
          text: Relief comes on the sixth day and finds you all alive. There is a parade, though not in Ennor.
          effects: [promotion, "enemy: Ruth Calloway of Ennor Flats"]
        failure:
          text: They come up through the outflow pipe. You are exchanged a year later for a quantity of seed potatoes.
          effects: [age +1, Survival 1]
      - label: Stay put, but turn the water on
        story: You stay where you are, but turn the water on.
        text: Nobody has a reason to attack you any more. Your captain calls it aiding the enemy; the enemy sends a cake.
        effects: ["contact: Ruth Calloway of Ennor Flats", "rival: Captain Devereux Lyle"]
  - title: Escort for the regimental goat
    text: >-
      The mascot of the Third Battalion has six legs, comes from no known farm and is called a goat for the paperwork. You are to
      lead it past the Speaker of the Assembly on Founding Day. It has begun to make the noise that it makes before moulting.
    choices:
      - label: March, and hope
        story: You march, and hope.
        check: {attribute: Charisma, difficulty: 12}
        success:
          text: You hum to it the whole length of the avenue. It waits until it is round the corner.
          effects: [Animal Handling +1]
        failure:
          text: It turns out to have wings. The picture is still sold as a postcard on Meridian.
          effects: ["note: Is the marine in the famous postcard, holding the lead, four metres up"]
      - label: Report it sick and sit up with it
        text: You lose your parade pay and see something that no scientist has. You take notes.
        effects: [Xenology 1, credits -200]
  - title: Taking Private Amsel home
    text: >-
      Private Amsel died when he cleaned a weapon that he thought was empty. You carry his kit to Corrow Deep, where his mother
      has laid the table for you. She has heard that he saved the whole platoon, and asks you to tell it properly.
    choices:
      - label: Give her the battle
        story: You give her a battle.
        text: You make it a good one. There is now a school named after him, and you are asked to speak there every year.
        effects: [Deception 1, "note: Invented the last stand of Private Amsel"]
      - label: Tell her what happened
        text: She is quiet for a while, then says that he never would check the oven either. She gives you his room for the night.
        effects: ["ally: Dorrit Amsel, who keeps a bed for you on Corrow Deep"]
  - title: Fourteen months on Nothing Much
    text: >-
      Your platoon guards a sealed door on a moon that the charts call NM-4. Nobody comes. By the end you have a boxing league, a
      newspaper and an opera, and on the last night something knocks politely from the other side.
    gm_note: The relief platoon was never sent. The door has been unguarded ever since.
    effects: [Melee +1 or Performance +1]
  - title: Mabry wants her egg
    requires: has Sergeant Mabry's egg
    text: >-
      Sergeant Mabry is dying in the depot hospital, and has sent for you out of some four thousand recruits. She has the egg ledger
      on the blanket. She goes through what became of every one of your intake, and you tell her the ones that she is missing.
    effects: [Leadership +1, "gear: Sergeant Mabry's ledger of eggs"]
  - title: The last hour before the drop
    open: true
    text: >-
      The drop is in an hour, and the youngest marine in the section has locked himself in the suit store. He says through the door,
      quite calmly, that he has dreamed how it goes and that you are in it. The officers have not noticed yet.
    gm_note: Ask what the character says. Charisma 12 brings him out, for Leadership +1. Decide whether any of the dream comes true.
assignments:
  - name: Boarding Party
    text: Cut a door in someone else's ship and go through it.
    story: You go to a boarding party, whose work is to cut doors in other people's ships.
    training: [Zero-G +1, Melee +1, Firearms +1, Mechanics +1, Agility +1]
    risk: {attribute: Agility, skill: Zero-G, difficulty: 6}
    promotion: {attribute: [Strength, Wits], difficulty: 11}
    events:
      - title: The pirate's last hatch
        text: >-
          You have taken all of the raider Widow's Portion except the magazine. Behind its hatch is a powder boy of about twelve,
          holding a detonator and the last order he was given. Your lieutenant wants the hatch blown in two minutes.
        choices:
          - label: Take off your helmet and talk
            check: {attribute: Charisma, difficulty: 12}
            success:
              text: It turns out that he mostly wants to know whether there will be dinner. You promise that there will.
              effects: [Persuasion 1, "ally: Sprat, once a pirate's powder boy"]
            failure:
              text: He drops it while handing it over. You get him under you before the nearest locker goes up.
              effects: [Agility -1, "ally: Sprat, once a pirate's powder boy"]
          - label: Go round by the hull and cut the wire
            story: You go round by the hull to cut the wire.
            text: You manage it with seconds left. He presses the button as the hatch falls in, and never forgives you for the silence.
            effects: [Zero-G +1, "enemy: Sprat, a pirate's boy who is growing up"]
      - title: Breaching the wrong ship
        text: >-
          You come through the wall in smoke and thunder, into the middle of a wedding. The smugglers are at the next berth on Low
          Vesper, and are now casting off. The bride's grandmother has taken hold of your rifle by the barrel.
        choices:
          - label: Leave by the opposite wall
            text: You catch the smugglers with icing on your visor. The family turns out to own most of the dock.
            effects: [Heavy Weapons +1, "enemy: Grandmother Szeto of Low Vesper"]
          - label: Stay, apologise and patch the hole
            story: You stay to apologise and patch the hole.
            text: The smugglers escape and your pay is docked. You are in all the photographs, and the first child is named after you.
            effects: [credits -300, "ally: Grandmother Szeto of Low Vesper"]
      - title: The powder boy grows up
        requires: has The pirate's last hatch
        text: >-
          You cut into another raider, and the voice giving orders behind the barricade has only just broken. It is Sprat, from the
          magazine of the Widow's Portion. He has stopped his people firing, and is asking for you by name.
        choices:
          - label: Walk out to him
            story: You walk out to him with your hands open.
            secret: true
            text: He wants to give up, and could not think of anyone else who would remember him. Nobody dies.
            effects: [Leadership +1]
          - label: Rush the barricade
            story: You rush the barricade while he is talking.
            check: {attribute: Agility, difficulty: 14}
            success:
              text: You have never moved so fast. He looks more hurt than frightened.
              effects: [Agility +1]
            failure:
              text: He shoots you in the leg, carefully, and gets away.
              effects: ["note: Carries a bullet from Sprat, who aimed low"]
          - label: Leave a lifeboat unguarded
            story: You leave one lifeboat unguarded, and mention it loudly.
            text: A parcel comes at midwinter, with a detonator in it, disarmed.
            effects: ["gear: A disarmed detonator, from Sprat"]
  - name: Drop Infantry
    text: Fall out of the sky, then walk the rest.
    story: You go to the drop infantry, who fall out of the sky and walk the rest.
    training: [Heavy Weapons +1, Firearms +1, Survival +1, Driving +1, Strength +1]
    risk: {attribute: Strength, skill: Athletics, difficulty: 6}
    promotion: {attribute: Strength, difficulty: 11}
    events:
      - title: Ninety kilometres off target
        text: >-
          Your capsule comes down on the wrong side of Tarn's Grey Range, beside another with Lieutenant Faraday in it and both
          his legs broken. Snow is coming. The only light in the valley belongs to the people you were sent to fight.
        choices:
          - label: Drag him over the pass
            story: You start dragging him towards the pass.
            check: {attribute: Strength, skill: Athletics, difficulty: 13}
            success:
              text: It takes six days on a capsule door. He recites the whole of a cookery book to keep you awake.
              effects: [Survival +1, "ally: Lieutenant Imre Faraday"]
            failure:
              text: He stops talking on the fourth day. You pull him for two more before you let yourself notice.
              effects: ["gear: Lieutenant Faraday's compass"]
          - label: Knock at the farm
            text: They set his legs, take your boots and put you to work until the thaw. Faraday reports it as your surrender.
            effects: [Animal Handling 1, "rival: Lieutenant Imre Faraday"]
      - title: Pay chest in the marsh
        text: >-
          In the retreat from Sallow Bridge, your crawler is carrying the brigade's pay when you come on eleven wounded by the
          road. It will not take the weight of both. The paymaster says that he will remember whatever you do next.
        gm_note: The marsh at Sallow Bridge is to be drained next year, and several veterans have bought spades.
        choices:
          - label: Tip the chest into the marsh
            text: All eleven live. You take a careful bearing on a dead tree, purely from habit.
            effects: ["enemy: Paymaster Crell", "note: Knows roughly where a brigade's pay lies under Sallow Marsh"]
          - label: Deliver the pay and come back
            text: You drive that road twice under fire, faster than it has ever been driven. Seven are still alive.
            effects: [Driving +1]
  - name: Pathfinders
    text: Arrive a month early and leave no footprints.
    story: You are picked for the pathfinders, who arrive a month early and leave no footprints.
    training: [Stealth +1, Sensors +1, Tactics +1, Medicine +1, Navigation +1]
    risk: {attribute: [Agility, Wits], difficulty: 7}
    promotion: {attribute: Wits, difficulty: 12}
    events:
      - title: The goatherd finds your hide
        text: >-
          You have watched the warlord Besk's compound for nineteen days from under a thorn bush, and the raid is tomorrow. A
          small girl lifts a branch and asks whether you have seen a brown kid with one ear. You have; it is asleep on your legs.
        choices:
          - label: Hand it over and swear her to secrecy
            secret: true
            text: She has known about you since the second day, as has her whole village. She shows you the drain that Besk escapes by.
            effects: [Tactics +1]
          - label: Abandon the hide and call off the raid
            secret: true
            text: You cross forty kilometres without bending a stalk. Besk finds the hide, and in it a sock with your name tape.
            effects: [Stealth +1, "enemy: The warlord Besk"]
      - title: Marking the singing stones
        text: >-
          You are sent ahead to mark a landing ground on Ister, and the only flat place is a field of alien pillars that hum at
          dawn. The landers will grind them to gravel. There is a ledge to the north that might just do, if your survey is
          perfect.
        gm_note: The hum keeps time with the signal of the nearest navigation beacon, and is slightly ahead of it.
        choices:
          - label: Bring them down on the ledge
            story: You call them down on the ledge.
            check: {attribute: Wits, skill: Sensors, difficulty: 12}
            success:
              text: Twelve landers, and a metre to spare. Next dawn the whole battalion stands and listens.
              effects: [Xenology +1]
            failure:
              text: The last lander slides off and breaks its back. The pillars are still standing, and its pilot is not.
              effects: ["enemy: Flight Officer Renn Adeyemi, who walks with two sticks"]
          - label: Mark the field
            story: You mark the field.
            text: Everyone lands safely. You pick a piece out of your boot afterwards, and it is still trying.
            effects: ["gear: A chip of alien stone that hums at dawn"]
