# Lantern Market: a deck in Arabic. It needs two fonts:
#   pip install fontpkg-amiri fontpkg-noto-kufi-arabic
title: سوق القناديل
tagline: بضائع نفيسة، وليلة واحدة للتجارة
players: 2-4
time: 15 دقيقة
words: words.yaml
theme:
  palette: {deep: "#16244f", parchment: "#fbf1d9", glow: "#f8dc8c", accent: "#9c1f3c", ink: "#2a1c18"}
fonts:
  heading: {family: Noto Kufi Arabic, weight: 700}
  text: Amiri
  label: Amiri
styles:
  term: {bold: yes, colour: accent, keywords: [السوق, الكومة, قافلتك]}
  gilt: {font: heading, font-size: 12pt, colour: glow}
  aside: {font-size: 9pt, colour: "#6e4a22", width: 46mm, height: 5.5mm}
faces:
  medallion:
    background: back.svg
    background-bleed: 3mm
    boxes:
      title: {text: سوق القناديل, style: gilt, font-size: 14pt, y: 34mm, width: 23mm, height: 18mm}
parts:
  wares:
    kind: card
    name: بطاقات البضائع
    data: wares.csv
    count: 4
    radius: 3mm
    boxes:
      sky: {fill: {linear: ["#140f33", "{{ sky }}"]}, y: 3mm, width: 54mm, height: 52mm}
      town: {image: town.svg, y: 4mm, width: 51.2mm, height: 51mm}
      ware: {image: "wares.svg#{{ picture }}", y: 14.4mm, width: 53mm, height: 35mm}
      frame: {image: frame.svg, image-bleed: 3mm, width: 100%, height: 100%, recolour: {"#16244f": "{{ wall }}"}}
      price: {text: "{{ price }}", bold: yes, font-size: 22pt, colour: ink, x: 48mm, y: 3.6mm, width: 10mm, height: 12mm}
      name: {text: "{{ name }}", style: gilt, y: 50mm, width: 34mm, height: 7.6mm}
      rule: {text: "{{ rule }}", font-size: 11.5pt, colour: ink, y: 59.6mm, width: 46mm, height: 13.4mm}
      flavour: {text: "{{ flavour }}", style: aside, y: 75.8mm}
      kind: {text: "{{ kind }}", style: gilt, font-size: 6.5pt, y: 82.4mm, width: 11mm, height: 3.8mm}
    back: {face: medallion}
  rules:
    kind: card
    name: بطاقات القواعد
    count: 4
    radius: 3mm
    background: page.svg
    background-bleed: 3mm
    back: {face: medallion}
    boxes:
      banner: {text: طريقة اللعب, style: gilt, y: 5.1mm, width: 32mm, height: 7.6mm}
      players: {text: من ٢ إلى ٤ لاعبين (نحو ١٥ دقيقة), style: aside, y: 14.8mm}
      steps:
        y: 22.6mm
        width: 48mm
        height: 59mm
        font-size: 10pt
        colour: ink
        bullets: yes
        paragraph-spacing: 1mm
        text: |
          ١. اخلط البضائع، ووزّع ٣ بطاقات على كل لاعب، واكشف ٤ لتكون السوق. ما بقي هو الكومة.
          ٢. في دورك خذ بطاقةً من السوق، ثم ضع أمامك في قافلتك بطاقةً من يدك، ونفّذ ما كُتب عليها.
          ٣. أكمل السوق من الكومة، ثم يلعب مَن عن يمينك.
          ٤. إذا نفدت الكومة فاجمع أثمان قافلتك بالدنانير، والفوز لأغلى قافلة.
