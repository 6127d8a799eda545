abilities:
  - name: Other Senses
    text: Choose heat, echoes or electric fields. Spend 1 focus point to sense by it for a scene, through darkness, smoke or a thin wall.
  - name: Sealed Body
    text: You need no air, food or water. Spend 2 focus points to ignore vacuum, poison gas or bitter cold for a scene.
  - name: Overdrive
    text: Push your body past its limits. After rolling a Strength or Dexterity check, spend 2 focus points and 1 hit point to add 4.
  - name: Stubborn Streak
    text: When you fail a save, spend 3 focus points to roll it again. Keep the second result.
  - name: Shifting Flesh
    text: Spend 3 focus points to grow gills, claws or gripping pads for a scene. Add 2 to checks where they help.
  - name: First to Move
    text: When a fight breaks out, spend 2 focus points to act before anyone else, even if you were surprised.
  - name: Steady Aim
    text: If you have not moved this turn, spend 2 focus points before a Marksmanship check to roll twice and keep the better result.
  - name: Get Behind Me
    text: When a friend within reach is hit, spend 1 focus point to take the hit yourself and lose 2 fewer hit points from it.
  - name: Haymaker
    text: When you hit with Melee, spend 3 focus points to deal 1d6 extra damage and either floor or disarm your foe.
  - name: Not Dead Yet
    text: When you would fall to 0 hit points, spend a surge to stay on your feet with 5 instead.
  - name: Light Feet
    text: Spend 2 focus points to cross a ledge, a crowd or a heap of wreckage at a full run, with no check.
  - name: Nobody in Particular
    text: In a crowd, spend 2 focus points to be overlooked for the scene, until you do something worth staring at.
  - name: Field Surgeon
    text: Spend ten minutes and 3 focus points on a patient to restore 2d6 hit points. They must rest before it works again.
  - name: One More Mile
    text: Spend 2 focus points and thump a broken machine to make it run for one scene. After that it needs a proper repair.
  - name: Thread the Needle
    text: At the controls, spend a surge to get through a gap or make a landing that should be impossible. Pursuers must roll.
  - name: The Telling Detail
    text: Study a place for a minute and spend 2 focus points. The GM tells you what is missing, moved or out of place.
  - name: Packed It Earlier
    text: Spend a surge to reveal a small preparation that you made earlier, such as a bribed porter or an unlocked window.
  - name: A Friend in Every Port
    text: Once in each port, spend 3 focus points to name a local who will do you a small favour. The GM says what they want back.
  - name: Hear Me Out
    text: Spend a surge to make anyone who understands you hold their fire and listen for a minute, so long as your side does too.
  - name: A Word in Time
    text: When a friend who can hear you fails a check, spend 2 focus points to add 2 to it. Once per check; say what you call out.
  - name: Hard Stare
    text: Spend 2 focus points and roll Intimidation against one foe. On a success, they lose their next turn thinking better of it.
  - name: Good Company
    text: Once between rests, spend an hour and a surge on a meal or some music. Everyone who shares it regains 2d6 focus points.
  - name: Beast Friend
    text: Spend 2 focus points to calm an animal that you have not harmed. Feed it too, and it does one simple task for you.
  - name: Weak Spot
    text: Watch a foe or a structure for a turn and spend 2 focus points. The next attack on it gains +4 if you point the way.
  - name: Dockside Ear
    text: You know Dock Cant and Deep Knock. Spend an hour among workers and 1 focus point to hear one true rumour.
    languages: [Dock Cant, Deep Knock]
  - name: Lantern Reader
    text: You know Lantern Script. Spend 3 focus points while handling an ancient device to learn its purpose and one danger.
    languages: [Lantern Script]
  - name: Mind Whisper
    text: You know Undersong. Spend 1 focus point to talk silently, for a scene, with one willing person in sight.
    languages: [Undersong]
  - name: Surface Thoughts
    text: >-
      Spend 4 focus points to hear what someone nearby is thinking right now. If they make a Wisdom save, they notice and shut you
      out.
  - name: Unseen Hand
    text: Spend 2 focus points to move something no heavier than a full kettle, within sight, by thought alone for a minute.
  - name: A Moment Early
    text: You glimpse what is coming. Just after an action of yours goes badly, spend a surge to take it back and do something else.
  - name: Echoes in Things
    text: Hold an object and spend 3 focus points to feel the strongest moment of its past year. The GM gives one sight and one sound.
  - name: Quiet the Mind
    text: Touch someone and spend 3 focus points to end their panic or rage, or to give them a new save against psychic control.
  - name: Hop Harness
    item: true
    text: Spend 2 focus points to leap to a rooftop or across a street on its jets, or to land unhurt from any fall.
  - name: Grapple Line
    item: true
    text: It fires thirty metres of cable that will bear two people. Spend 1 focus point to catch a falling friend or a loose object.
  - name: Patched Vacuum Suit
    item: true
    text: It gives you eight hours of air and magnetic soles. When it is holed, spend 1 focus point to seal it before you come to harm.
  - name: Scout Drone
    item: true
    text: Spend 1 focus point to fly this fist-sized camera for a scene, up to a kilometre away. Roll Piloting to keep it unseen.
  - name: Doctor's Bag
    item: true
    text: Add 2 to Medicine checks. Spend a surge to restore 2d6 hit points at once to someone within reach, even if gravely wounded.
  - name: Roll of Good Tools
    item: true
    text: Add 2 to Mechanics checks. Spend 2 focus points to finish an hour's repair in five minutes.
  - name: Cutting Torch
    item: true
    text: It cuts through or welds shut an ordinary door in a minute, noisily. Spend 3 focus points to do the same to a hull.
  - name: Lock Tickler
    item: true
    text: Spend 2 focus points to open an everyday electronic lock with no check. Against a better one, it adds 2 to Cipher.
  - name: Chameleon Cloak
    item: true
    text: Spend 2 focus points to match your surroundings for a scene. Add 4 to Stealth so long as you move no faster than a walk.
  - name: Spare Face
    item: true
    text: >-
      Spend 3 focus points to set this mask to a face and voice that you have studied. For an hour, add 4 to Deception to pass as
      them.
  - name: Stun Pistol
    item: true
    text: >-
      On a Marksmanship hit, deal 1d6 damage or spend 2 focus points: the target must make a Constitution save or lose a turn.
  - name: Long Rifle
    item: true
    text: >-
      It deals 1d10 damage on a Marksmanship hit. Lie still and spend 2 focus points to ignore distance, wind and poor light for a
      shot.
  - name: Humming Blade
    item: true
    text: It deals 1d8 damage on a Melee hit. Spend 2 focus points as you strike to cut through a weapon, a chain or a cable instead.
  - name: Smoke Eggs
    item: true
    text: Spend 1 focus point to fill a room with smoke for a minute. Spend a surge instead, and your whole party slips away in it.
  - name: Pocket Laboratory
    item: true
    text: Feed it a sample and spend 1 focus point to learn what it is and whether it is safe. Add 2 to Alchemy checks for an antidote.
  - name: Interpreter's Earpiece
    item: true
    text: Spend 2 focus points to follow and speak any common or uncommon language for a scene. It ruins jokes.
