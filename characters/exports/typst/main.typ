// Each character's playing sheet, and then their story. Everything flows, so nothing is ever cut off.
#import "cover.typ": cover
#import "parts.typ": *
#import "sheet.typ": looks, playing-sheet

#let data = json(bytes(sys.inputs.data))

#set document(title: data.title)
#set page(paper: data.paper, margin: margin)
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, number-type: "lining")
#set par(leading: .55em, spacing: 8pt)
#show heading: set text(weight: "regular")
#show heading.where(level: 1): set block(below: 9pt)
// A word that is wider than its column may break anywhere.
#show regex("[^\s\u{200b}]{24,}"): word => word.text.clusters().join(sym.zws)

#if data.cover != none { cover(data.cover, data.characters) }
#for character in data.characters {
  set page(footer: context grid(columns: (1fr, auto), column-gutter: 12pt, small(character.name), small(counter(page).display())))
  let look = looks.at(character.look)
  show heading.where(level: 2): it => with-room(look.title(it.body), above: 14pt, below: 6pt)
  playing-sheet(character, look)
  set text(size: 11pt)
  if character.story.len() > 0 {
    section(character.words, own-words)
    section((title: "Life story", entries: character.story), all => all.map(passage).join())
  }
}
