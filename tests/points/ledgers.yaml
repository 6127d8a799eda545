# Ledgers as groups keep them. Ann plays Odo and Pip, Ben plays Quill, and Cleo has no character. Nobody has any points.
# `ends` has the balances that were meant. `answers` is given only where something must be asked, and is all that is.
earned and spent in a column each:
  ends: {Ann spe: 2, Ben spe: 4}
  text: |
    Date,Player,SPE gained,SPE used,Notes
    2023-05-06,Ann,4,,The mill
    2023-05-06,Ben,5,1,The mill; a re-roll
    2023-05-13,Ann,,2,+1 Wits
a word for the direction:
  ends: {Ann spe: 2, Ben fraction: 1}
  text: |
    When,Who,Action,Currency,Qty
    2023-05-06,Ann,Award,SPE,4
    2023-05-13,Ann,Purchase,SPE,2
    2023-05-13,Ben,Award,Fraction,1
an unknown word for the direction:
  answers: words=Prize=earned&words=Splurge=spent
  ends: {Ann spe: 2}
  text: |
    Date,Player,Type,SPE
    2023-05-06,Ann,Prize,4
    2023-05-13,Ann,Splurge,2
a bank statement, newest first:
  ends: {Ann spe: 4, Ben spe: 1}
  text: |
    Date;Player;Description;SPE;Balance
    20.05.2023;Ann;Re-roll;-1;4
    20.05.2023;Ben;Map;1;1
    13.05.2023;Ann;Ferry;3;5
    06.05.2023;Ann;Mill;2;2
a running total that has slipped:
  answers: totals=running
  ends: {Ann spe: 6}
  text: |
    Date,Player,SPE,Total
    2023-05-06,Ann,2,2
    2023-05-13,Ann,3,6
a running total that began before the file:
  answers: totals=running
  ends: {Ann spe: 12}
  text: |
    Date,Player,SPE,New balance
    2023-05-06,Ann,2,9
    2023-05-13,Ann,3,12
the balance before and after:
  ends: {Ann spe: 12}
  answers: roles=1:C=ignored&totals=running
  text: |
    Date,Player,Previous balance,SPE change,New balance
    2023-05-06,Ann,7,2,9
    2023-05-13,Ann,9,3,12
a column for each player, with totals below:
  ends: {Ann spe: 3, Ben spe: 4, Cleo spe: 2}
  text: |
    SPE awards
    Session,Date,Ann,Ben,Cleo
    1,6 May 2023,2,1,
    2,13 May 2023,-,3,2
    3,20 May 2023,1,,
    Total,,3,4,2
totals above, under a frozen header:
  ends: {Ann spe: 3, Ben spe: 4}
  text: |
    SPE,,
    Date,Ann,Ben
    Current,3,4
    2023-05-06,2,1
    2023-05-13,1,3
totals with no label:
  answers: roles=1:5=skipped
  ends: {Ann spe: 3, Ben spe: 4}
  text: |
    SPE,,
    Date,Ann,Ben
    2023-05-06,2,1
    2023-05-13,1,3
    ,3,4
totals with no label, above:
  answers: roles=1:3=skipped
  ends: {Ann spe: 3, Ben spe: 4}
  text: |
    SPE,,
    Date,Ann,Ben
    ,3,4
    2023-05-06,2,1
    2023-05-13,1,3
a total in another language:
  ends: {Ann spe: 5}
  text: |
    Date,Player,SPE,Notes
    2023-05-06,Ann,2,Mill
    2023-05-13,Ann,3,Ferry
    2023-12-31,Ann,5,Summe
a total under a word of the group's own:
  answers: roles=1:4=skipped
  ends: {Ann spe: 5}
  text: |
    Date,Player,SPE,Notes
    2023-05-06,Ann,2,Mill
    2023-05-13,Ann,3,Ferry
    2023-12-31,Ann,5,Total at the end of season one
a total party kill is no total:
  ends: {Ann spe: 3}
  text: |
    Date,Player,SPE,Notes
    2023-05-06,Ann,2,Mill
    2023-05-13,Ann,1,Total party kill
a total that is wrong:
  answers: roles=1:4=skipped
  ends: {Ann spe: 5}
  text: |
    Date,Player,SPE
    2023-05-06,Ann,2
    2023-05-13,Ann,3
    Total,Ann,6
a column for each game:
  ends: {Ann spe: 3, Ben spe: 4}
  text: |
    Player (SPE),2023-05-06,2023-05-13,2023-05-20,Total
    Ann,2,,1,3
    Ben,1,3,0,4
numbered games, and no dates:
  answers: roles=1=used&currencies=1=spe
  ends: {Ann spe: 2, Ben spe: 4}
  text: |
    Player,Game 1,Game 2,Game 3,Spent,Left
    Ann,2,,1,1,2
    Ben,1,3,0,,4
each player's balance after each game:
  answers: roles=1=balances
  ends: {Ann spe: 5, Ben spe: 4}
  text: |
    SPE,,
    Date,Ann,Ben
    2023-05-06,1,1
    2023-05-13,3,2
    2023-05-20,5,4
balances after each game that also fall:
  answers: roles=1=balances
  ends: {Ann spe: 11, Ben spe: 9}
  text: |
    SPE,,
    Date,Ann,Ben
    2023-05-06,10,8
    2023-05-13,12,9
    2023-05-20,10,9
    2023-05-27,11,9
each game's column holds the balance:
  answers: roles=1=balances
  ends: {Ann spe: 5, Ben spe: 4}
  text: |
    Player (SPE),2023-05-06,2023-05-13,2023-05-20
    Ann,1,3,5
    Ben,1,2,4
two currencies under each name:
  ends: {Ann spe: 3, Ann fraction: 1, Ben spe: 1, Ben fraction: 5}
  text: |
    ,Ann,,Ben,
    Date,SPE,Fractions,SPE,Fractions
    2023-05-06,2,1,1,3
    2023-05-13,1,,,2
a date that heads its rows:
  ends: {Ann spe: 3, Ben spe: 1}
  text: |
    Player,SPE,Why
    Session 1 - 6 May 2023,,
    Ann,2,Mill
    Ben,1,Map
    Session 2 - 13 May 2023,,
    Ann,1,Ferry
a block for each player:
  ends: {Ann spe: 1, Ben spe: 3}
  text: |
    Ann
    Date,SPE,Notes
    2023-05-06,2,Mill
    2023-05-13,-1,Re-roll

    Ben
    Date,SPE,Notes
    2023-05-06,3,Map
a block for somebody new:
  answers: players=Zed=%2B
  ends: {Ann spe: 2, Zed spe: 3}
  text: |
    Ann
    Date,SPE,Notes
    2023-05-06,2,Mill

    Zed
    Date,SPE,Notes
    2023-05-13,3,Map
players side by side:
  ends: {Ann spe: 3, Ben spe: 4}
  text: |
    Ann,,,Ben,
    Date,SPE,,Date,SPE
    2023-05-06,2,,2023-05-13,4
    2023-05-20,1,,,
a name written once:
  answers: blanks=above
  ends: {Ann spe: 3, Ben spe: 1}
  text: |
    Player,Date,SPE
    Ann,2023-05-06,2
    ,2023-05-13,1
    Ben,2023-05-06,1
the answers to a form:
  ends: {Odo xp: 1200, Quill xp: 300, Ann spe: 1}
  text: |
    Timestamp,Your name,Character,XP earned,SPE earned,Anything else?
    5/13/2023 21:04:11,Ann,Odo,"1,200",1,
    5/20/2023 22:15:40,Ben,Quill,300,0,no
XP beside gold and levels:
  answers: roles=1:D=ignored&roles=1:E=ignored
  ends: {Odo xp: 700, Pip xp: 100}
  text: |
    Date,Character,XP,Gold,Level
    2023-05-06,Odo,300,12,1
    2023-05-06,Pip,100,5,1
    2023-05-13,Odo,400,0,2
XP by the player's name alone:
  answers: characters=Ben=Quill
  ends: {Quill xp: 300}
  text: |
    Date,Player,XP
    2023-05-06,Ben,300
thousands with a dot:
  answers: thousands=dot
  ends: {Odo xp: 1500}
  text: |
    Datum;Character;XP
    13.05.2023;Odo;1.200
    20.05.2023;Odo;300
requests that were turned down:
  answers: roles=1:3=skipped
  ends: {Ann spe: 4}
  text: |
    Date,Player,SPE,Status
    2023-05-06,Ann,4,Approved
    2023-05-13,Ann,-2,Denied
a tick for approval:
  answers: roles=1:3=skipped
  ends: {Ann spe: 4}
  text: |
    Date,Player,SPE,Approved?
    2023-05-06,Ann,4,TRUE
    2023-05-13,Ann,-2,FALSE
spending told only by the reason:
  answers: words=bought=spent
  ends: {Ann spe: 2}
  text: |
    Date,Player,SPE,Notes
    2023-05-06,Ann,4,Mill
    2023-05-13,Ann,2,Bought +1 Wits
a table of awards and a table of spending:
  ends: {Ann spe: 2, Ben spe: 1}
  text: |
    Awards
    Date,Player,SPE
    2023-05-06,Ann,4
    2023-05-06,Ben,1

    Spending
    Date,Player,SPE
    2023-05-13,Ann,2
spending under a heading of its own:
  ends: {Ann spe: 2}
  text: |
    Date,Player,SPE
    Earned,,
    2023-05-06,Ann,4
    Spent,,
    2023-05-13,Ann,2
a sheet of awards and a sheet of purchases:
  ends: {Ann spe: 2}
  sheets:
    Awards: |
      Date,Player,SPE
      2023-05-06,Ann,4
    Purchases: |
      Date,Player,SPE,What
      2023-05-13,Ann,2,+1 Wits
a sheet of the shop:
  answers: words=Shop=spent
  ends: {Ann spe: 2}
  sheets:
    Log: |
      Date,Player,SPE
      2023-05-06,Ann,4
    Shop: |
      Date,Player,SPE,What
      2023-05-13,Ann,2,+1 Wits
a sheet for each year, carried forward:
  ends: {Ann spe: 4, Ben spe: 1}
  sheets:
    "2023": |
      Date,Player,SPE,Notes
      1 Jan,Ann,5,Brought forward
      1 Jan,Ben,1,Brought forward
      13 May,Ann,-1,Re-roll
    "2022": |
      Date,Player,SPE,Notes
      7 May,Ann,5,Mill
      14 May,Ben,1,Map
a year that opens in the group's own words:
  answers: roles=2:2=skipped
  ends: {Ann spe: 4}
  sheets:
    "2022": |
      Date,Player,SPE,Notes
      2022-05-07,Ann,2,Mill
      2022-05-14,Ann,3,Map
    "2023": |
      Date,Player,SPE,Notes
      2023-01-01,Ann,5,From 2022
      2023-05-13,Ann,-1,Re-roll
a summary sheet, and a price list:
  answers: roles=3=ignored
  ends: {Ann spe: 5}
  sheets:
    Summary: |
      Player,SPE
      Ann,5
    Log: |
      Date,Player,SPE
      2023-05-06,Ann,2
      2023-05-13,Ann,3
    Prices: |
      What,Cost
      Re-roll,1
a copy of a sheet, kept as a backup:
  answers: roles=2=ignored
  ends: {Ann spe: 5}
  sheets:
    Log: &log |
      Date,Player,SPE
      2023-05-06,Ann,2
      2023-05-13,Ann,3
    Copy of Log: *log
a sheet for each character:
  ends: {Odo xp: 300, Pip xp: 300}
  sheets:
    Odo: &xp |
      Date,XP,Running total
      2023-05-06,100,100
      2023-05-13,200,300
    Pip: *xp
a sheet for each currency:
  ends: {Ann spe: 2, Ann fraction: 2}
  sheets:
    SPE: &points |
      Date,Player,Points
      2023-05-06,Ann,2
    Fraction points: *points
a gift from one player to another:
  answers: roles=1:B=ignored&roles=1:C=player
  ends: {Ben spe: 2}
  text: |
    Date,From,To,SPE
    2023-05-06,Ann,Ben,2
the GM of the night in a column:
  ends: {Ann spe: 2}
  text: |
    Date,GM,Recipient,SPE
    2023-05-06,Ben,Ann,2
no header at all:
  answers: roles=1:D=amount
  ends: {Ann spe: 2, Ben fraction: 1}
  text: |
    2023-05-06,Ann,SPE,2,Mill
    2023-05-06,Ben,fraction,1,Map
a table pasted from a wiki:
  ends: {Ann spe: 2, Ben spe: 1}
  text: |
    | Date | Player | SPE |
    |---|---|---|
    | 2023-05-06 | Ann | 2 |
    | 2023-05-06 | Ben | 1 |
an absence marked with a letter:
  answers: words=x=nothing
  ends: {Ann spe: 3, Ben spe: 1}
  text: |
    Date,Ann SPE,Ben SPE
    2023-05-06,2,x
    2023-05-13,1,1
a rare column that is mostly words:
  answers: roles=1:D=spent&words=none=nothing
  ends: {Ann spe: 4}
  text: |
    Date,Player,SPE,Cashed
    2023-05-06,Ann,2,none
    2023-05-13,Ann,3,none
    2023-05-20,Ann,1,2
a summary beside the log:
  answers: roles=1:F=ignored
  ends: {Ann spe: 5, Ben spe: 1}
  text: |
    Date,Player,SPE,,Standings,Now
    2023-05-06,Ann,2,,Ann,5
    2023-05-06,Ben,1,,Ben,1
    2023-05-13,Ann,3,,,
only today's balances:
  answers: roles=1=used
  ends: {Ann spe: 5, Ann fraction: 2, Ben spe: 1}
  text: |
    Player,SPE,Fraction points
    Ann,5,2
    Ben,1,0
a column of points that only rises:
  answers: roles=1:C=running_total
  ends: {Ann spe: 9, Ben spe: 4}
  text: |
    Date,Player,SPE
    2023-05-06,Ann,2
    2023-05-06,Ben,1
    2023-05-13,Ann,5
    2023-05-13,Ben,3
    2023-05-20,Ann,7
    2023-05-20,Ben,4
    2023-05-27,Ann,9
years of two digits in front:
  answers: dates=ymd
  ends: {Ann spe: 3}
  text: |
    Date,Player,SPE
    23-05-06,Ann,2
    23-05-13,Ann,1
a last row for everyone, in words that say nothing:
  answers: roles=1:6=skipped&roles=1:7=skipped
  ends: {Ann spe: 5, Ben spe: 3}
  text: |
    Date,Player,SPE,Notes
    2023-05-06,Ann,3,Mill
    2023-05-06,Ben,2,Mill
    2023-05-13,Ann,2,Ferry
    2023-05-13,Ben,1,Ferry
    2023-12-31,Ann,5,Where we stand
    2023-12-31,Ben,3,Where we stand
dashes under the header and around a year:
  ends: {Ann spe: 2, Ben spe: 1}
  text: |
    SPE,,
    Date,Ann,Ben
    ,-,-
    - 2023 -,,
    2023-05-06,2,1
a game that follows the spending of the last:
  answers: words=13 May 2023=earned
  ends: {Ann spe: 5}
  text: |
    Player,SPE
    6 May 2023,
    Ann,4
    Spent,
    Ann,2
    13 May 2023,
    Ann,3
