# What pnp itself prints on the cover and round the sheets.
language: ar
kit:
  title: "{{ game }}: نسخة للطباعة"
  sheet: "{{ stock }} · الورقة {{ number }} من {{ total }}"
  cover: الغلاف وقائمة المحتويات
  back: "ظهر الورقة {{ number }}"
  cut: قصّ
  fold: طيّ
stock:
  card: اطبع على ورق مقوّى
  paper: اطبع على ورق عادي
  either: اطبع على ورق عادي أو مقوّى
