// Each character's playing sheet, and then their story. Everything flows, so nothing is ever cut off.
#import "parts.typ": *

#let data = json(bytes(sys.inputs.data))

#set document(title: data.title)
#set page(paper: data.paper, margin: (x: 17mm, top: 16mm, bottom: 20mm))
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, number-type: "lining")
#set par(leading: .55em, spacing: 8pt)
#show heading: set text(weight: "regular")
#show heading.where(level: 1): set block(below: 9pt)
#show heading.where(level: 2): set text(size: 14pt)
#show heading.where(level: 2): set block(above: 18pt, below: 8pt)
// A word that is wider than its column may break anywhere.
#show regex("[^\s\u{200b}]{24,}"): word => word.text.clusters().join(sym.zws)

#let section(part, body) = if part.entries.len() > 0 {
  heading(level: 2, part.title)
  body(part.entries)
}

#let playing-sheet(character) = {
  identity(character)
  scores(character.attributes, character.vitals)
  if character.pools.len() > 0 { pools(character.pools) }
  if character.timeline.len() > 0 {
    heading(level: 2)[The years]
    years(character.timeline)
  }
  let rolled = for part in character.rolls { section(part, rolls) }
  let held = {
    section(character.history, ledger)
    section((title: character.gear.title, entries: character.gear.entries + character.tallies), ledger)
  }
  let traits = for part in character.traits { section(part, readings) }
  // Whichever way leaves the two columns more even.
  let sides = if rolled == none { (held, traits) }
    else if character.traits.len() > 1 { (rolled + held, traits) }
    else { (rolled, held + traits) }
  block(above: 20pt, grid(columns: (1fr, 1fr), column-gutter: 26pt, ..sides))
}

#let story(character) = {
  set text(size: 11pt)
  section(character.words, own-words)
  section((title: "Life story", entries: character.story), all => all.map(passage).join())
}

#for (index, character) in data.characters.enumerate() {
  set page(footer: context grid(columns: (1fr, auto), column-gutter: 12pt, small(character.name), small(counter(page).display())))
  let (start, end) = ("start", "end").map(each => label(each + str(index)))
  [#metadata(none)#start#playing-sheet(character)#metadata(none)#end]
  // A sheet of one page keeps it to itself, with room for notes, unless there is little to tell.
  context if character.timeline.len() > 0 and locate(start).page() == locate(end).page() { pagebreak(weak: true) }
  story(character)
}
