// The pieces of a sheet, in the colours of static/css/base.css.

#let ink = rgb("#1d2433")
#let soft = rgb("#5c5a58")
#let rule = rgb("#ddd3bf")
#let edge = rgb("#877f70")
#let desk = rgb("#f3ede0")
#let accent = rgb("#a5371b")
#let hatching = tiling(size: (4pt, 4pt), {
  place(rect(width: 4pt, height: 4pt, fill: desk))
  place(line(start: (0pt, 4pt), end: (4pt, 0pt), stroke: .7pt + edge))
})
#let fills = (school: rgb("#3f5f8f"), career: rgb("#35695c"), focus: rgb("#d9b25f"), event: accent, failed: hatching, left: desk)

#let margin = (x: 15mm, top: 14mm, bottom: 18mm)

#let small(body) = text(size: 8.5pt, fill: soft, body)
#let caps(body, fill: soft) = text(font: "DejaVu Sans Mono", size: 6.5pt, tracking: .6pt, fill: fill, upper(body))

#let prose(words) = for paragraph in words.split(regex("\n\s*\n")) { par(paragraph) }

// In rows of at most `most`, as even as can be.
#let across(count, most) = calc.ceil(count / calc.ceil(count / most))

// A heading takes the room of its first lines with it, so it is never left at the foot of a page or a column.
#let with-room(body, above: 0pt, below: 0pt) = {
  block(breakable: false, width: 100%, above: above, below: below, { body; v(40pt) })
  v(-40pt)
}

#let section(part, body) = if part.entries.len() > 0 {
  heading(level: 2, part.title)
  body(part.entries)
}

#let likeness(character) = box(width: 76pt, height: 76pt, radius: 50%, stroke: .6pt + edge, inset: 3pt,
  box(width: 100%, height: 100%, radius: 50%, clip: true, fill: ink,
    if character.portrait.len() > 0 { image(bytes(character.portrait), width: 100%, alt: "Portrait") }
    else { align(center + horizon, text(size: 36pt, fill: white, upper(character.name.first()))) }))

#let stamp((word, by)) = rotate(-6deg, box(stroke: .6pt + accent, radius: 3pt, inset: 1.5pt,
  box(stroke: .6pt + accent, radius: 2pt, inset: (x: 8pt, y: 6pt), align(center, {
    text(weight: "bold", tracking: 1.5pt, fill: accent, upper(word))
    if by != "" { linebreak(); caps(by, fill: accent) }
  }))))

#let identity(character) = grid(columns: (auto, 1fr, auto), column-gutter: 16pt, align: horizon,
  likeness(character),
  {
    set par(leading: .4em, spacing: 8pt)
    heading(level: 1, text(size: if character.name.clusters().len() > 24 { 20pt } else { 30pt }, character.name))
    if character.calling != "" { par(text(size: 13pt, style: "italic", fill: soft, character.calling)) }
    par(small(character.facts.join(" · ")))
  },
  if character.status_mark != none { stamp(character.status_mark) })

#let years(bars) = block(breakable: false, grid(columns: bars.map(bar => bar.years * 1fr), column-gutter: 1.5pt, row-gutter: 5pt,
  ..bars.map(bar => block(width: 100%, height: 24pt, radius: 2pt, fill: fills.at(bar.kind), inset: 2pt, layout(room => {
    let caption = text(size: 8pt, weight: "bold", fill: if bar.kind in ("focus", "left", "failed") { ink } else { white }, bar.caption)
    set par(leading: .3em)
    // The story tells in full what is too long for its bar.
    let fits = measure(caption, width: room.width).height <= room.height and bar.caption.split().all(word => measure(text(size: 8pt, weight: "bold", word)).width <= room.width)
    if fits { block(width: 100%, height: room.height, align(center + horizon, caption)) }
  }))),
  ..bars.enumerate().map(((index, bar)) => small[#bar.age#if index == bars.len() - 1 [#h(1fr)#(bar.age + bar.years)]])))

#let pitch = 16pt
#let ruling = .4pt + edge
#let on-a-line(body) = block(breakable: false, width: 100%, spacing: 0pt, inset: (top: 5.5pt, bottom: 3.5pt), stroke: (bottom: ruling), body)
#let blank-lines(count) = for _ in range(count) { block(width: 100%, height: pitch, spacing: 0pt, stroke: (bottom: ruling)) }

#let rolls(entries) = for each in entries {
  on-a-line(grid(columns: (1fr, auto, 24pt), column-gutter: 5pt, align: (left + bottom, right + bottom, right + bottom),
    each.name, small(each.note), strong(each.value)))
}

// In three columns, each read downwards.
#let untrained(entries) = grid(columns: (1fr,) * 3, column-gutter: 9pt,
  ..entries.chunks(calc.ceil(entries.len() / 3)).map(column => for each in column {
    set text(size: 8.5pt, hyphenate: true)
    set par(leading: .35em)
    block(breakable: false, spacing: 5pt, grid(columns: (1fr, auto), column-gutter: 2pt, each.name, strong(each.value)))
  }))

#let things(entries) = for each in entries {
  // A name may be longer than a page, and so has to break.
  block(width: 100%, spacing: 0pt, inset: (top: 5.5pt, bottom: 3.5pt), stroke: (bottom: ruling),
    [#each.name#if each.value != "1" [#h(1fr) *×~#each.value*]])
}

// A square to cross off for each point, where there are few enough.
#let squares(pool) = if pool.max <= 45 {
  set par(leading: 2.5pt)
  for place in range(1, pool.max + 1) {
    box(width: 6.5pt, height: 6.5pt, stroke: .5pt + ink, fill: white, if place > pool.current { line(end: (100%, 100%), stroke: .5pt + ink) })
    if calc.rem(place, 5) == 0 { h(5pt, weak: true); sym.zws } else { sym.wj; h(1.5pt); sym.wj }
  }
}

#let ledger(entries) = for each in entries {
  block(spacing: 7pt, width: 100%, {
    each.name
    if each.note != "" [ #small(each.note)]
    [ #box(width: 1fr, repeat(text(size: 7pt, fill: edge)[.], gap: 1.5pt)) *#each.value*]
  })
}

#let readings(entries) = for each in entries {
  set text(size: 9.5pt)
  set par(leading: .5em)
  par[*#each.name* #if each.value != "" { caps(each.value) } #h(2pt) #each.note]
}

#let own-words(entries) = grid(columns: (72pt, 1fr), column-gutter: 10pt, row-gutter: 11pt,
  ..entries.map(each => (text(size: 9.5pt, fill: soft, each.name), prose(each.note))).flatten())

#let passage(told) = block(spacing: 13pt, inset: (left: 36pt), {
  let mark = box(width: 6pt, height: 6pt, radius: 1pt, fill: fills.at(told.kind, default: edge))
  with-room(place(dx: -36pt, box(width: 27pt, align(right)[
    #small[#told.age] #h(3pt) #if told.kind == "event" { box(rotate(45deg, mark)) } else { mark }
  ])))
  set par(spacing: 7pt)
  if told.title != "" { block(sticky: told.paragraphs.len() > 0, above: 0pt, below: 7pt, strong(told.title)) }
  for words in told.paragraphs { prose(words) }
  for words in told.small_print { par(small(words)) }
})

// A pool has a box of its own.
#let figures-of(character) = character.vitals.filter(each => character.every_pool.all(pool => pool.name != each.name))
