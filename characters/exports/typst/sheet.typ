// The sheet that is played from. A look gives its `head`, its `title` for a section, and the `tops` of its two columns.
#import "parts.typ": *
#import "classic.typ"
#import "dossier.typ"

#let looks = (classic: classic, dossier: dossier)
#let gutter = 22pt
#let fewest-lines = 3
// A full sheet is set a little smaller to keep it on one page. One that still does not fit runs on.
#let sizes = (1, .93, .86, .8)

// The first so many parts go on the left, whichever number leaves the columns most even.
#let evenly(tops, parts, feet, height-of) = {
  let ends = tops.zip(feet).map(((top, foot)) => height-of(top + foot))
  let heights = parts.map(part => height-of(part) + 14pt)
  let cut = range(parts.len() + 1).sorted(key: cut => calc.max(
    ends.first() + heights.slice(0, cut).sum(default: 0pt), ends.last() + heights.slice(cut).sum(default: 0pt),
  )).first()
  tops.zip((parts.slice(0, cut).join(), parts.slice(cut).join()), feet).map(array.join)
}

#let playing-sheet(character, look) = {
  let parts = (
    ..character.rolls.map(part => section(part, rolls)),
    section((title: "Untrained skills", entries: character.untrained), untrained),
    section(character.history, ledger),
    ..character.traits.map(part => section(part, readings)),
    // With no story to open, they would have a page to themselves.
    if character.story.len() == 0 { section(character.words, readings) },
  ).filter(part => part != none)
  let feet = (
    heading(level: 2, character.gear.title) + things(character.gear.entries) + blank-lines(fewest-lines),
    heading(level: 2)[Notes] + text(size: 9.5pt, prose(character.private_notes)) + blank-lines(fewest-lines),
  )
  let head = block(below: 0pt, inset: (bottom: 14pt), look.head(character))
  head
  context {
    let width = page.width - 2 * margin.x
    let room = page.height - margin.top - margin.bottom - measure(head, width: width).height - 1pt
    let columns-of(sides) = grid(columns: (1fr, 1fr), column-gutter: gutter, ..sides)
    let sides-at(size) = {
      let height-of(body) = measure(block(width: (width / size - gutter) / 2, body)).height
      evenly(look.tops(character), parts, feet, height-of).map(side => (side, room / size - height-of(side)))
    }
    let size = sizes.find(size => sides-at(size).all(((_, spare)) => spare >= 0pt))
    block(above: 0pt, if size == none { columns-of(sides-at(1).map(array.first)) } else {
      // What is left of the page is ruled for gear and notes.
      let ruled = sides-at(size).map(((side, spare)) => side + blank-lines(calc.floor(spare / pitch)))
      scale(size * 100%, reflow: true, block(width: width / size, columns-of(ruled)))
    })
  }
}
