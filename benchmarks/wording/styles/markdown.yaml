# A chat model that uses bold, bullets, arrows and emoji (model-written).
"The order needs {a}, not {b}.":
  - "⚠️ **Wrong ingredient:** the order needs **{a}**, not {b}."
  - "❌ {b} → ✅ **{a}** is what was ordered."
  - "**Mix-up!**\n- Holding: {b}\n- Needed: **{a}**."
"The order has no {x}.":
  - "🚫 **No {x}** in this order."
  - "⚠️ **Heads up:** the ticket does *not* list the {x}."
  - "**{x}** → not part of this recipe ❌."
"You already have the {x}.":
  - "🔁 **Duplicate:** you already have the {x}."
  - "⚠️ You've **already got** the {x}!"
  - "Second **{x}** → not needed 🙅."
"The plate is spoiled.":
  - "❌ **The plate is spoiled.**"
  - "😬 **Uh-oh!** That plate is ruined."
  - "Wrong item on the plate → **can't be served**."
"The plate is missing the {x}.":
  - "⚠️ **Missing from the plate:** {x}."
  - "🍽️ Almost there, but the plate still needs the **{x}**!"
  - "**Before you serve:**\n- ❌ No {x} yet."
"The {x} {is} not chopped yet.":
  - "🔪 The **{x}** {is} *not chopped* yet."
  - "⚠️ **Prep skipped:** you haven't chopped the {x}."
  - "**{x}** → still needs chopping 🔪."
"The {x} {is} not cooked yet.":
  - "🍳 The **{x}** {is} *still raw*."
  - "⚠️ **Not cooked yet:** the {x}."
  - "**{x}** → needs cooking before plating 🔥."
"The {a} must go before the {b}.":
  - "⚠️ **Order matters:** {a} → {b}."
  - "🥪 The **{a}** goes on *before* the **{b}**."
  - "**Correct sequence:**\n- First: {a}\n- Then: {b}."
"The {x} {is} about to smoke.":
  - "⏰ The **{x}** {is} about to smoke!"
  - "⚠️ **Burn risk:** the {x} won't last much longer on the heat."
  - "🔥 **{x}** → seconds from smoking!"
"The {x} {is} smoking.":
  - "🚨 The **{x}** {is} smoking!"
  - "💨 **Smoke alert:** it's coming from the {x}."
  - "**{x}** → already smoking 🔥!"
"The {cooker} with the {x} is still off.":
  - "⚠️ The **{cooker}** with the {x} is still **off**."
  - "❄️ **No heat:** you haven't turned on the {cooker} for the {x}."
  - "**{cooker}** off → the {x} won't cook."
"You have stopped.":
  - "⏸️ Looks like you've **stopped**."
  - "👋 **Still there?** You haven't moved in a bit."
  - "**Status:** idle 💤."
"The {x} is metal.":
  - "⚡ **Careful:** the {x} is **metal**!"
  - "🚫 Metal **{x}** + microwave → sparks."
  - "⚠️ **Not microwave-safe:** that's made of metal."
"You forgot the {x}.":
  - "⚠️ You forgot the **{x}**!"
  - "📝 **Overlooked:** the {x}."
  - "**Still on your list:**\n- ⬜ The {x}."
"You missed the other {x}.":
  - "👀 You missed the **other {x}**."
  - "⚠️ **One more** {x} is left!"
  - "First {x} ✅ → second {x} **still to do**."
"The {x} is not part of the chore.":
  - "🚫 The **{x}** isn't part of this chore."
  - "⚠️ **Off task:** no need to touch the {x}."
  - "**{x}** → not on the list ❌."
"The {x} does not go {prep} the {place}.":
  - "❌ The **{x}** doesn't go {prep} the **{place}**."
  - "📍 **Wrong spot:** the {place} isn't where the {x} belongs."
  - "⚠️ {x} {prep} the {place} → **misplaced**."
"The {x} is back {state}.":
  - "🔄 The **{x}** is back **{state}**."
  - "⚠️ **Oops:** you switched the {x} {state} again."
  - "**{x}** → {state} *again* 😅."
"The {x} is still open.":
  - "🚪 The **{x}** is still open."
  - "⚠️ **Left open:** the {x}."
  - "**{x}** → not closed yet ❗"
"There is nothing to do in this room.":
  - "🤷 **Nothing to do** in this room."
  - "🚪 **Wrong room:** no tasks here."
  - "This room → **no chores** 🚫."
"{page} is the wrong page.":
  - "❌ **{page}** is the wrong page."
  - "🧭 **Wrong turn:** the setting isn't under *{page}*."
  - "**{page}** → not the page you need ⚠️."
"You changed {wrong} instead of {right}.":
  - "⚠️ You changed **{wrong}** instead of **{right}**."
  - "**Mix-up:**\n- ❌ Changed: {wrong}\n- ✅ Intended: {right}."
  - "🔀 **Wrong setting!** You wanted *{right}* but edited *{wrong}*."
"You changed {x} by mistake.":
  - "⚠️ **Accidental change:** {x}."
  - "😅 Oops, **{x}** got changed by mistake!"
  - "**{x}** → wasn't supposed to change ❌."
"You confirmed {x} by mistake.":
  - "🚨 You confirmed **{x}** by mistake."
  - "⚠️ **Confirmed in error:** {x}."
  - "**{x}** → shouldn't have been approved 😬."
"Confirming {x} would be a mistake.":
  - "🛑 **Don't confirm** {x}!"
  - "⚠️ **Warning:** going ahead with *{x}* would be a mistake."
  - "**{x}** → do **not** proceed 🚫."
"{x} should be {right}, not {wrong}.":
  - "⚠️ **{x}** should be **{right}**, not {wrong}."
  - "**{x}:** ❌ {wrong} → ✅ {right}."
  - "🔧 **Wrong value for {x}:**\n- Current: {wrong}\n- Target: **{right}**."
"{x} has the wrong text.":
  - "✏️ **{x}** has the wrong text."
  - "⚠️ **Typo alert:** the *{x}* field doesn't match."
  - "**{x}** → incorrect text ❌."
"{n} so far.":
  - "📊 **{n}** so far!"
  - "**Running total:** {n}"
  - "Count so far → **{n}** 🔢"
"First you picked up the {x}.":
  - "🥇 You picked up the **{x}** first."
  - "**First item:** {x}"
  - "Your first pickup → **{x}** ✋"
"Last you picked up the {x}.":
  - "🕒 You picked up the **{x}** last."
  - "**Most recent item:** {x}"
  - "Your latest pickup → **{x}** ✋"
"First you opened {x}.":
  - "🥇 You opened **{x}** first."
  - "**First page:** {x}"
  - "You started with → **{x}** 📱"
"Last you opened {x}.":
  - "🕒 You opened **{x}** last."
  - "**Most recent page:** {x}"
  - "Your latest page → **{x}** 📱"
"You picked up the {x} {n} seconds ago.":
  - "⏱️ You picked up the {x} **{n} seconds ago**."
  - "**{x}** → picked up {n}s ago"
  - "- **Item:** {x}\n- **Picked up:** {n} seconds ago"
"You opened {x} {n} seconds ago.":
  - "⏱️ You opened {x} **{n} seconds ago**."
  - "**{x}** → opened {n}s ago"
  - "- **Page:** {x}\n- **Opened:** {n} seconds ago"
"You carried the {x} for {n} seconds.":
  - "⏱️ You carried the {x} for **{n} seconds**."
  - "**Carry time** ({x}): {n}s"
  - "**{x}** → in your hands for {n} seconds ✋"
"Chopping takes {n} seconds.":
  - "🔪 Chopping takes **{n} seconds**."
  - "**Chop time:** {n}s ⏱️"
  - "Chopping → **{n} seconds**"
"The {cooker} takes {n} seconds.":
  - "🍳 The {cooker} takes **{n} seconds**."
  - "**Cook time** ({cooker}): {n}s ⏱️"
  - "{cooker} → ready in **{n} seconds** 🔥"
"About {n} seconds.":
  - "⏱️ About **{n} seconds**."
  - "**Duration:** roughly {n}s"
  - "≈ **{n} seconds** ⌛"
"No, you have not done that yet.":
  - "❌ **Not yet!**"
  - "**No**, you haven't done that so far. ⏳"
  - "**Status** → not done yet ⬜"
"Yes, you {did}.":
  - "✅ **Yes**, you {did}!"
  - "**Yep!** You {did}. 👍"
  - "**Confirmed** → you {did} ✔️"
"The {x} {is} done.":
  - "✅ The **{x}** {is} done!"
  - "🔔 **Ready:** {x}"
  - "**{x}** → all done 🎉"
"The {x} has finished.":
  - "✅ The **{x}** has finished!"
  - "🔔 **Completed:** {x}"
  - "**{x}** → 100% done 🎉"
"Take a plate from the rack.":
  - "🍽️ Take a **plate** from the **rack**."
  - "**Next step:** grab a plate from the rack."
  - "👉 Rack → **take a plate**"
"Take {a} {x} from the crate.":
  - "🧺 Take {a} **{x}** from the crate."
  - "**Next step:** grab {a} {x} from the crate."
  - "👉 Crate → **get {a} {x}**"
"Pick up the {x} from {place}.":
  - "✋ Pick up the **{x}** from **{place}**."
  - "**Next:** grab the {x} from {place}."
  - "- Head to {place}\n- Pick up the **{x}**"
"Pick up the {x}.":
  - "✋ Pick up the **{x}**."
  - "**Next:** grab the {x}."
  - "→ **Collect** the {x}"
"Scoop the {x} from {place}.":
  - "🥄 Scoop the **{x}** from **{place}**."
  - "**Next:** scoop the {x} out of {place}."
  - "👉 Move the **{x}**: {place} → your plate"
"Put the {x} on a free counter.":
  - "📥 Put the **{x}** on a **free counter**."
  - "**Next:** set the {x} down on any empty counter."
  - "👉 **{x}** → any free counter"
"Put the {x} on {place}.":
  - "👉 Put the **{x}** on **{place}**."
  - "**Next step:** place the {x} on {place}."
  - "**{x}** → onto {place} 📍"
"Put the {x} in {place}.":
  - "📥 Put the **{x}** in **{place}**."
  - "**Next step:** pop the {x} into {place}."
  - "**{x}** → into {place} 📍"
"Chop the {x} on {place}.":
  - "🔪 Chop the **{x}** on **{place}**."
  - "**Prep time:** cut up the {x} on {place}."
  - "→ **Chop** the {x} (on {place})"
"Throw the {x} in the bin.":
  - "🗑️ Throw the **{x}** in the bin."
  - "**Next:** toss the {x} in the trash."
  - "👉 **{x}** → bin 🗑️"
"Serve the dish.":
  - "🛎️ **Serve** the dish!"
  - "**Final step:** send the dish out. 🎉"
  - "Dish ready → **serve it** 🍽️"
"Wait for the {x}.":
  - "⏳ Wait for the **{x}**."
  - "**Hang tight** for the {x} to finish."
  - "→ **Let the {x} finish** ⏱️"
"Wait.":
  - "⏳ **Wait** a moment."
  - "**Hang tight!** 🙂"
  - "For now → **just wait** ⏸️"
"Turn on the {x}.":
  - "🔥 Turn **on** the **{x}**."
  - "**Next:** fire up the {x}."
  - "👉 {x} → **ON**"
"Turn off the {x}.":
  - "🧯 Turn **off** the **{x}**."
  - "**Next:** shut off the {x}."
  - "👉 {x} → **OFF**"
"Switch on the {x}.":
  - "🔌 Switch **on** the **{x}**."
  - "**Next step:** power on the {x}."
  - "👉 Flip the {x} → **ON** 🟢"
"Switch off the {x}.":
  - "🔌 Switch **off** the **{x}**."
  - "**Next step:** power down the {x}."
  - "👉 Flip the {x} → **OFF** 🔴"
"Open the {x}.":
  - "🚪 **Open** the {x}."
  - "**Next:** open up the *{x}*."
  - "→ Pull the **{x}** open"
"Close the {x}.":
  - "🚪 **Close** the {x}."
  - "**Next:** shut the *{x}*."
  - "→ Push the **{x}** closed"
"Look for the {x} on {place}.":
  - "🔍 Look for the **{x}** on **{place}**."
  - "💡 **Tip:** check on {place} for the {x}."
  - "- **Find:** the {x}\n- **Where:** on {place}"
"Look for the {x} in {place}.":
  - "🔍 Look for the **{x}** in **{place}**."
  - "💡 **Tip:** check inside {place} for the {x}."
  - "- **Find:** the {x}\n- **Where:** in {place}"
"Go to {place}.":
  - "🚶 Go to **{place}**."
  - "**Next stop:** {place} 📍"
  - "→ Head over to **{place}**"
"Say done.":
  - "✅ Say **done**."
  - "🎉 **All set!** Just say *“done”*."
  - "Last step → say `done`"
"Select {x}.":
  - "👉 Select **{x}**."
  - "**Next:** choose `{x}`."
  - "→ Tap **{x}** in the list 📱"
"Tap {x}.":
  - "👆 Tap **{x}**."
  - "**Next:** press the `{x}` button."
  - "In the dialog → **{x}**"
"Turn on {x}.":
  - "🟢 Turn on **{x}**."
  - "**Next:** enable `{x}`."
  - "👉 Toggle **{x}** → **ON**"
"Turn off {x}.":
  - "🔴 Turn off **{x}**."
  - "**Next:** disable `{x}`."
  - "👉 Toggle **{x}** → **OFF**"
"Set {x} to {value}.":
  - "🎚️ Set **{x}** to **{value}**."
  - "**Next:** drag the `{x}` slider to {value}."
  - "👉 {x} → **{value}**"
"Scroll {way} to {x}.":
  - "📜 Scroll **{way}** to **{x}**."
  - "**Next:** scroll {way} until you see `{x}`."
  - "- Scroll **{way}**\n- Find **{x}**"
"Go back to {page}.":
  - "⬅️ Go back to **{page}**."
  - "**Next:** return to `{page}`."
  - "🔙 Back → **{page}**"
"Type “{text}”.":
  - "⌨️ Type **“{text}”**."
  - "**Enter this:** `{text}`"
  - "👉 In the field → type “{text}”"
"Clear the text.":
  - "🧹 **Clear** the text."
  - "**Next:** delete everything in the field."
  - "Current text → **erase it** ⌫"
"Press Return.":
  - "⏎ Press **Return**."
  - "**Next:** hit the `Return` key."
  - "To submit → **Return** ✅"
