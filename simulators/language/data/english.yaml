# Everyday English that is the same in every world. A word may be in several classes, and the
# longest phrase wins: that is how "take your time" is kept from being a step.
spellings:
  {cannot: can not, cant: can not, wont: will not, dont: do not, doesnt: does not, didnt: did not,
   isnt: is not, arent: are not, wasnt: was not, hasnt: has not, havent: have not, aint: is not,
   shouldnt: should not, youre: you are, youve: you have, youll: you will, im: i am, ive: i have,
   thats: that is, theres: there is, whats: what is, wheres: where is, gonna: going to,
   wanna: want to, gotta: got to, lemme: let me, gimme: give me, outta: out of, u: you, ya: you,
   ur: your, em: them, pls: please, plz: please, n: and, w: with, wifi: wi fi, color: colour,
   colors: colours, grayscale: greyscale, gray: grey, grayed: greyed, center: centre, toward: towards,
   favorites: favourites, personalized: personalised, cellular: mobile, aeroplane: airplane,
   flight: airplane, autocorrect: auto correction, autocorrection: auto correction,
   autolock: auto lock, till: until, til: until, ok: okay, thru: through, frier: fryer, mins: minutes,
   min: minutes, secs: seconds, sec: second, hr: hour, yup: yep, "&": and, "+": and, "->": "→",
   "=>": "→", "➡": "→", ">": then, "›": then, "=": is, "≠": is not}

irregular:
  {take: took taken, put: put, set: set, cut: cut, shut: shut, hit: hit, get: got gotten,
   go: went gone, throw: threw thrown, bring: brought, leave: left, lay: laid, find: found,
   sit: sat, stand: stood, run: ran, come: came, hold: held, hang: hung, drink: drank drunk,
   choose: chose chosen, write: wrote written, say: said, tell: told, stick: stuck, slide: slid,
   light: lit, make: made, give: gave given, send: sent, keep: kept, let: let, have: had}

classes:
  # Punctuation and joints
  stop: ". , ! , ? , ;"
  and: and, or, plus, as well as, along with, followed by, and also
  then: then, and then, after that, afterwards, after which
  but: but, however, though, although, whereas, meanwhile, except
  so: so, therefore, thus, hence
  because: because, since, cause, cos, as it, as the, as you, as that, as this, as we, as there, given that, which means, meaning, which
  if: >
    if, when, whenever, once, unless, until, while, whilst, whether, so that,
    that way, otherwise, or else, in case, as soon as, as long as, in order to,
    so as to, imagine, suppose, even if, where, or it, or the, or you, or they
  before: before, ahead of, prior to, precede, precedes, earlier than, underneath, beneath
  after: after, later than, follows, follow
  first: first, 1st, to begin with, to start with, first of all, beforehand, earliest, initially
  last: last, latest, most recent, most recently, final, lastly
  early: too early, too soon, premature, jumping ahead, out of order, wrong order, out of sequence, later

  # Prepositions
  to: to, towards
  into: into, onto, on to, in to
  "on": on, on top of, upon, atop, over on
  in: in, inside, inside of, within, at, over in, over at
  from: from, off, off of, out of, out from, of out
  by: >
    by, beside, next to, near, close to, closer to, closest to, nearest to, with, under, below, above,
    behind, in front of, across from, opposite, left of, right of, to the left of, to the right of,
    on the left of, on the right of, as far as, that has, which has, holding, containing, for, using
  of: of
  between: between
  instead: instead of, rather than, in place of, as opposed to, in lieu of

  # Small words
  det: >
    the, a, an, some, any, another, this, that, these, those, your, my, our, both, each, every, their,
    the one that says, the one called, the one labelled, the one labeled, the one marked, the one named, where it says
  pronoun: >
    it, them, they, that, this, these, those, that one, this one, that thing, this thing, that item,
    this item, that object, this object, the one, that stuff, the thing, the item, the other one,
    what you are holding, what you have, what you have got, what you just grabbed, what you just took,
    what you just picked up, what you picked up, what you grabbed, what i am holding, wrong one,
    wrong thing, wrong item, another one, a second one, one of those, one of these, one of them
  there: there, on there, in there, over there
  noise: um, umm, uh, uhh, er, erm
  next: next, up next, next up, time for, start with, begin with, how about
  notice: >
    see, notice, spot, note, look at, as for, regarding, you see, you know, do you see, can you see, i see,
    i can see, i notice, you will find, you will see, we will find, in view, in sight, out of view, visible,
    on screen, on the screen, in the list, in the frame, do not see, can not see
  you: you, we
  me: i, me, let me
  others: people, he, she, folks, everyone, everybody, someone, somebody, nobody, chefs, cooks, who
  be: >
    appear to be, appears to be, seem to be, seems to be, appears to have been, seems to have been,
    is, are, am, was, were, be, been, being, looks, look, seems, seem, appears, appear, remains,
    remain, stays, becomes, became, gets, getting, reads, shows, says, sits, lies, looking, ready to be
  was: was, were, did, had
  have: appear to have, seem to have, has, have, had, got, contains, contain, includes, include, uses, features, lists
  do: do, does, did
  not: >
    not, not yet, no, never, nothing, nobody, none, neither, nor, without, do not think, not sure, not certain, am not sure, am not certain, not think, do not believe,
    doubt, not convinced, no longer, nowhere, hardly, do not see, can not see, not seeing, zero
  doubt: do not think, not think, not sure, am not sure, not certain, am not certain, do not believe, doubt, not convinced
  nothing: nothing, anything, no reason, no work, no tasks, no task, no chores, no jobs, not much, no business, no need
  wh: what, which, where, when, how, why, who, whose
  must: >
    should, must, must to, should to, need to, needs to, have to, has to, ought to, want to, wants to, got to,
    supposed to, meant to, had better, would better, better, is to, are to, needed to, like to, wish to, care to,
    make sure, make sure that, ensure, ensure that, see that, see to it that, ready to be
  may: can, could, might, may, would, will, shall, going to
  need: >
    need, needs, needed, want, wants, wanted, require, requires, required, calls for, call for,
    called for, asks for, ask for, asked for, asking for, specifies, specify, specified, necessary,
    requested, requests, request, demands, expects, looking for, are after, intended, desired, target,
    ordered, aiming for, relevant, involved, involve, use for, supposed to be using, could use, could do with,
    the one you want, the one you need, the one we want, the one we need, the one to pick, the one to choose, the one to select, the one to tap,
    the one to open, the one to take, the one to grab, the one to use, the one to go for, what you want,
    what you need, what we want, what we need, where you want to be, where you need to be, where we need to be,
    where we want to be
  task: >
    order, recipe, chore, chores, task, tasks, job, card, list, ticket, dish, meal, menu, plan, goal,
    instructions, assignment, part of, part of this, part of it, part of that, customer, ingredient list
  urge: >
    lets, let us, lets see you, let us see you, cleared to, go ahead, time to, try to, remember to, make sure to, make sure you, be sure to,
    be sure you, do not forget to, why not, why do not you, why do not we, how about you, how about we,
    what if you, what if we, i would, if you could, if you would, if you can, feel free to, suggest you,
    suggest that you, suggest we, recommend you, recommend that you, ask that you, ensure you,
    ensure that you, proceed to, want you to, need you to, like you to, ask you to, trouble you to, bother you to, get you to, invite you to, encourage you to, urge you to, persuade you to, advise you to, suppose you, hurry up, all you do is, to do is, to do now is, we do now is, see if you can, best you, best to,
    best, help me, any chance you could, might as well, may as well
  urge_ing: >
    try, have a go at, start, begin, start by, begin by, start with, how about, what about, consider, suggest,
    recommend, advise, worth, mind, keep, keep on, continue, continue by, carry on, fancy, time for,
    step is, finish by, proceed by, proceed with, go ahead with, think about, have you tried, have you considered, have you thought about, fix it by, fix that by, get
  light: give, have, take, get  # verbs that leave the meaning to another: "give it a tap"
  avoid: stop, quit, avoid, advise against, refrain from, hold off, hold off on, no more, skip
  advice: >
    idea, best, better, wise, advisable, sensible, step, move, thing, job, task, time, need, requested,
    advised, asked, recommended, suggested, necessary, important, help, helps, helpful, sense, ready,
    free, care, remains, left, kind, moment, fix, next, plan, goal, worth, bet, possible, invited,
    trick, good, safe, required, instructed, encouraged, appropriate, able, work

  # What a statement is about
  still: still, not yet, again, back, yet, left, keep, keeps, never, remains, remain, once more, leaving
  wrong: >
    wrong, wrongly, incorrect, incorrectly, mistake, mistaken, mistakenly, error, erroneous,
    erroneously, accident, accidental, accidentally, inadvertently, unintentionally, unintended,
    typo, misspelled, misspelt, mistyped, misplaced, spoiled, spoilt, ruined, wrecked, botched,
    messed up, unusable, a write off, a goner, done for, no good, not fit, unfit, no longer fit, bad, blown, not right, not quite right,
    not correct, not the right, not the correct, not look right, not seem right, not look quite right,
    not match, not it, not the one, somewhere else, somewhere other than, elsewhere, odd, strange, not where, not what, out of place, can not be saved,
    can not be used, can not be served, beyond saving, not mean to, not meant to, mean to, bad idea,
    not a good idea, wrong one, wrong thing, wrong item, off track, dead end, a problem, slip, mix up,
    can not be undone, irreversible, permanent, contaminated, not quite, unwanted, unnecessary,
    unneeded, irrelevant, not work,
  missing: >
    forgot, forgotten, forget, forgetting, missed, miss, missing, lacks, lack, lacking, overlooked,
    overlook, skipped, skipping, omitted, neglected, left out, left behind, absent, outstanding,
    do not forget, remaining, yet to, remains to be, left to do, to be done, slipped your mind, still out, still waiting, still lying,
    still sitting, pending, what about, unattended to, incomplete, short of, still to
  surplus: >
    enough, extra, duplicate, surplus, too many, too much, a second, a second one, another,
    another one, additional, double, doubled, doubling, redundant, twice, plenty, sufficient
  without: without, minus
  already: already
  soon: >
    about to, soon, nearly, almost, close to, near, verge, brink, edge, risk, danger, any second, any moment,
    any minute, shortly, seconds away, seconds from, moments from, moments away, imminent, heading for, threatening
  relative: something, anything, what, thing, nothing, somewhere
  mixed: mixed up, confused, mistook, swapped, mixing up
  belong: keep, kept, stored, go, goes, belong, belongs, live, lives, going, place for, spot for, home for, home of, meant for
  hold: >
    holding, carrying, got, have, grabbed, took, taken, picked, fetched,
    in your hand, in your hands, in hand
  hands: your hands, both hands
  idle: >
    stopped, paused, stalled, stuck, idle, idling, frozen, froze, frozen up, standing still,
    standing around, standing there, stood still, stood there, not moving, not moved, stationary, motionless,
    halted, a halt, a standstill, a stop, inactive, hesitating, hesitant, no movement, no progress,
    ceased, lost momentum, gone quiet, gone still, zoned out, dawdling, slowed down, a pause, a break,
    not doing anything, nothing is happening, not working, do not stop, lost, waiting around
  complete: >
    you are done, you are all done, you are finished, you are all finished, you have finished, we are done,
    we are all done, we are finished, i am done, i am finished, i have finished, i am all done, all set,
    that is everything, that is all, that is the lot, everything is set
  everything: everything, all
  general: >
    usually, always, often, normally, generally, typically, sometimes, traditionally, tend to, tends to,
    in general, most, many, commonly, historically, originally, in real life, at home, ever, earlier, yesterday
  fine: >
    fine, okay, alright, all right, good, great, nice, nicely, perfect, perfectly, lovely, excellent,
    brilliant, well done, nicely done, good job, nice job, great job, nice work, good work, great work,
    no problem, no worries, no harm, no rush, no hurry, no biggie, no big deal, not to worry, not worry,
    never mind, spot on, correctly, beautiful, beautifully, neat, neatly, tidy, awesome, wonderful, fantastic,
    as it should be, where it belongs, exactly right, just right, safe, safely, glad, love, thanks, thank you
  alarm: careful, be careful, watch out, look out, watch it, beware, warning, caution, danger, whoa, woah, stop, halt, freeze, alert, ⚠, 🛑, 🚨, ❌
  hesitation: wait, hold on, hang on, hold up, hold it, oops, whoops, uh oh, oh no, oh dear, heads up, yikes, not so fast, wait a second, wait a minute, hang on a second, hold on a second, one second, one moment

  # Answers
  "yes": >
    yes, yep, yeah, yea, aye, correct, indeed, affirmative, absolutely, certainly, definitely, sure did,
    of course, you bet, that is right, confirmed, uh huh, mhm, sure have, ✅
  "no": no, nope, nah, negative, not yet, afraid not, not so far
  unknown: not know, can not tell, can not say, no idea, can not answer, not remember, not recall, not sure, did not see, lost count
  seconds: second, seconds, s
  minutes: minute, minutes, m
  ticks: tick, ticks

  # Words that change nothing
  filler: >
    please, kindly, just, right then, hmm, hm, ah, oh, ooh, hey, hi, well, like, really,
    actually, simply, quick, now, right away, straight away, next, next up, up next, next step, your next step, first step, status, action, tip, ✅, first,
    finally, also, too, maybe, perhaps, possibly, probably, i think, i believe, i guess, i reckon,
    i suspect, i suppose, i mean, i am afraid, i wonder if, i notice, i noticed, i see, i can see,
    it looks like, looks like, it seems, seems like, it seems like, it appears, it seems that,
    it appears that, it would appear, it looks as if, it looks as though, you know, kind of, sort of, kinda,
    okay, alright, all right, yeah, anyway, basically, for me, for now, for us, at once, immediately,
    asap, if i were you, when you can, when you are ready, whenever you are ready, once you are ready,
    when ready, if you like, to me, real quick, instead, again, quite, mate, friend, pet, dear, love, champ, buddy, chef, team, only, i dare say, did you see that,
    you will be pleased to hear, you will be pleased to know, you will be glad to hear, you will be glad to know,
    you will be happy to hear, you will be happy to know, happy to report, pleased to report, glad to say, just so you know,
    unless i have missed something, unless i am mistaken, if i am not mistaken, as far as i can tell, as far as i can see,
    did you notice that, did you know, did you know that, lol, come on,
    no doubt, no question, sorry, unfortunately, note, note that, be advised, currently, at this point, at the moment, so far,
    ever so, right, straight, a little, a bit, somehow, apparently, if possible, at your convenience,
    and then some, step by step, this time, fast, on there, in there, over there, over
  chat: >
    take your time, take it easy, take it slow, take it or leave it, take it from here, take it from me, take care, take a breath,
    take a deep breath, take a moment, take a second, take a break, take heart, take it one step at a time,
    keep it up, keep going, keep at it, keep it going, way to go, there you go, here we go, off you go,
    lets go, good to go, go for it, you got this, you have got this, you got it, got it, get it,
    back on track, on track, on the right track, on a roll, piece of cake, easy as pie, put it this way,
    put it that way, leave it to me, leave it at that, cut it close, cutting it close, that is it,
    that is the way, that is the spirit, almost there, nearly there, so close, good news, it happens,
    easy fix, hang in there, let me know, let me see, lets see, you can do it, nailed it, crushing it,
    make of it what you will, make it, do it, wait and see, turns out, turn out, by the way, on the way, at all, in fact, a lot, of course,
    in no time, as well, all the best, bear with me, bear in mind, on the ball, call it a day, one more thing,
    hello, bye, cheers, wow, cool, easy, almost, nearly, news, doing, going, think, know, see, say, way,
    thing, things, time, work, focus, light, start, end, long, short, small, large, high, deep, soft, slow,
    warm, bright, plain, used, count, touch, ask, always, sleep, general, standard, sounds, size, model,
    plan, balance, charge, driving, weather, forever, more, very, much, here, today, progress, pace,
    happy, sure, about, as, up, down, out, over, away, than, only, even, such, own, same, other, little, bit
