# Model-translated from en.yaml, and not checked by a native speaker.
maze: מבוך
mazes: מבוכים
start: התחלה
finish: סיום
answers: פתרונות
page: עמוד
answer_on_page: הפתרון בעמוד
contents: תוכן העניינים
instructions: איך משחקים
how_to_play: מתחו קו מההתחלה ועד הסיום בלי לחצות קירות. הגעתם למבוי סתום? חזרו ונסו דרך אחרת. בעיפרון אפשר למחוק טעויות.
how_stars: ככל שיש יותר כוכבים, המבוך קשה יותר.
how_answers: נתקעתם? ליד כל מבוך כתוב באיזה עמוד הפתרון שלו.
belongs_to: הספר הזה שייך ל
rights: כל הזכויות שמורות.
name: שם
date: תאריך
class: כיתה
time: זמן
tracing: מעקב אחר קו
beginner: מתחילים
easy: קל
medium: בינוני
hard: קשה
expert: מומחים
spell: אספו את האותיות שבדרך. איזו מילה יוצאת?
counting: אספו את המספרים שבדרך וכתבו אותם לפי הסדר.
sums: פתרו כל תרגיל, והמשיכו דרך התשובה אל התרגיל הבא.
quiz: ענו על כל שאלה, והמשיכו דרך התשובה אל השאלה הבאה.
reveal: מצאו את הדרך וצבעו אותה כדי לראות את התמונה.
how_reveal: בחלק מהמבוכים מסתתרת תמונה. צבעו את הדרך כדי לגלות אותה.
how_closed: אם אין למבוך התחלה, בחרו שתי נקודות ומצאו את הדרך ביניהן.
how_weave: כששתי דרכים מצטלבות, אחת עוברת מתחת לשנייה, כמו מתחת לגשר.
help_find: "עזרו ל {start} למצוא את {finish}"
help_reach: "עזרו ל {start} להגיע אל {finish}"
take_to: "הובילו את {start} אל {finish}"
follow_multiples: "עקבו אחרי הכפולות של {items}"
follow_one: "עקבו אחרי {items}"
follow_these: "עקבו אחרי אלה: {items}"
follow_like: "עקבו אחרי מה שדומה לאלה: {items}"
follow_dots: "עקבו אחרי הנקודות מ {start} עד {finish}"
find_way: מצאו את הדרך.
certificate: תעודה
has_solved: על פתרון המבוכים בספר
well_done: כל הכבוד!
ages: "לגילאי {ages}"
volume: "ספר {volume}"
with_answers: עם פתרונות
large_print: אותיות גדולות
signed: חתימה
