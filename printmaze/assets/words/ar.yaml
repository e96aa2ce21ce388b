# Model-translated from en.yaml, and not checked by a native speaker.
maze: متاهة
mazes: متاهات
start: البداية
finish: النهاية
answers: الحلول
page: صفحة
answer_on_page: الحل في صفحة
contents: المحتويات
instructions: طريقة اللعب
how_to_play: ارسم خطًا من البداية إلى النهاية دون أن تعبر أي جدار. إذا وصلت إلى طريق مسدود، فارجع وجرّب طريقًا آخر. استخدم قلم رصاص لتمحو الأخطاء.
how_stars: كلما زادت النجوم، زادت صعوبة المتاهة.
how_answers: هل تحتاج إلى مساعدة؟ مع كل متاهة رقم صفحة حلها.
belongs_to: هذا الكتاب ملك
rights: جميع الحقوق محفوظة.
name: الاسم
date: التاريخ
class: الصف
time: الوقت
tracing: تتبّع الخط
beginner: مبتدئ
easy: سهل
medium: متوسط
hard: صعب
expert: خبير
spell: اجمع الحروف في طريقك. ما الكلمة التي تكوّنها؟
counting: اجمع الأعداد في طريقك واكتبها بالترتيب.
sums: حل كل مسألة، واتبع إجابتها إلى المسألة التالية.
quiz: أجب عن كل سؤال، واتبع إجابتك إلى السؤال التالي.
reveal: اعثر على الطريق ثم لوّنه لترى الصورة.
how_reveal: بعض المتاهات تخفي صورة. لوّن الطريق لتكتشفها.
how_closed: إذا لم تكن للمتاهة بداية، فاختر نقطتين وجد الطريق بينهما.
how_weave: حيث يتقاطع طريقان، يمر أحدهما تحت الآخر كما يمر الطريق تحت الجسر.
help_find: "ساعد {start} في العثور على {finish}"
help_reach: "ساعد {start} في الوصول إلى {finish}"
take_to: "خذ {start} إلى {finish}"
follow_multiples: "اتبع مضاعفات العدد {items}"
follow_one: "اتبع {items}"
follow_these: "اتبع هذه: {items}"
follow_like: "اتبع ما يشبه هذه: {items}"
follow_dots: "اتبع النقاط من {start} إلى {finish}"
find_way: جد الطريق.
certificate: شهادة
has_solved: لحل متاهات كتاب
well_done: أحسنت!
ages: "للأعمار {ages}"
volume: "الجزء {volume}"
with_answers: مع الحلول
large_print: طباعة كبيرة
signed: التوقيع
