# What `peiban setup` prints. A key with a dot is the question for that setting.
sample: Hello. I am peiban. Can you hear me clearly at this speed?
agreeing: [y, "yes"]
declining: [n, "no"]
ask_in: Language of these questions
welcome: "\nEnter keeps the answer in [brackets], and - clears it. Nothing is saved until the end.\n"
which: Number
one_of: Type a number from 1 to {most}.
stopped: Setup was stopped, and nothing was changed. Run it again, or give flags and --yes.

language: Which language does she speak?
region: Where does she live? This chooses the numbers that she is told to ring.
region_TW: Taiwan
region_CN: mainland China
region_US: United States
region_GB: United Kingdom
elsewhere: somewhere else (you type the numbers)
numbers: "She will be given these numbers. Check them for the place where she lives:"
no_numbers: She has no numbers to ring yet, so it will only say "the emergency number".
numbers_right: Are they right?
numbers.ambulance: Ambulance
numbers.fire: Fire
numbers.police: Police
numbers.distress: Helpline for distress
numbers.fraud: Fraud line
numbers.protection: Protection from abuse
bad_number: Type one number as she would dial it, in digits, such as 0808 808 8141.
timezone: Her time zone
bad_timezone: Type a name such as Europe/London, America/New_York or Asia/Taipei.
person.name: Her name, for alerts and reports
person.address: How she likes to be addressed, such as Mrs Lee
bad_name: Type a short name, in UTF-8.

in_the_room: Is someone in her room, to listen and speak for the sound checks?
hardware.speaker: Which speaker?
hardware.microphone: Which microphone?
default_device: the system's default
no_speaker: No speaker was found. Plug one in.
no_microphone: No microphone was found. Plug one in.
heard_chime: Did two rising notes sound?
no_chime: Check the speaker's power and knob, raise it in `alsamixer`, or choose another.
speak_now: Press Enter, and after the chime have her say a sentence from her usual chair
level_good: That is a good level.
level_faint: Faint. Move the microphone nearer, or raise it in `alsamixer` (F4).
level_silent: Silence. Unmute the microphone in `alsamixer` (F4), or choose another.
level_clipped: Too loud. Move the microphone away, or lower it in `alsamixer` (F4).
check_failed: "That check could not be done. {cause}"
try_again: Try again?
how_was_it: That was speed {speed:g}. How was it for her?
keep: good
slower: try it slower
faster: try it faster
again: play it again
other_voice: try another voice
speaking.voice: Which voice?
best_voice: the best that is installed
speaking.speed: Speed of speech (1 is already slow)
bad_speed: Type a number from 0.5 to 2.

pins: "GPIO numbers: button {button_pin}, light {light_pin}, buzzer {buzzer_pin}. Is it wired so?"
hardware.button_pin: The button's GPIO (BCM) number
hardware.light_pin: The light's
hardware.buzzer_pin: The buzzer's, or - for none
bad_pin: Type a GPIO number from 0 to 27. It is not the pin's place on the header.
same_pin: Each needs a pin of its own.

contacts: "Told already: {names}."
contact_name: Someone to tell when she needs help, as she calls them (Enter for no more)
address_examples: |-
  Their address is one of Apprise's, such as:
    ntfy://A-LONG-SECRET-TOPIC        tgram://BOT_TOKEN/CHAT_ID
    line://CHANNEL_TOKEN/USER_ID      wecombot://KEY
    mailtos://USER:PASSWORD@gmail.com?to=THEIR@ADDRESS
contact_url: Paste it (it is not shown; Enter skips this person)
bad_address: "{cause}."
contact_kinds: What are they told?
kinds_family: "family: danger, messages, missed reminders, silence, faults and reports"
kinds_urgent: "a neighbour: only emergencies and long silence"
kinds_abuse: "a social worker, never family: only abuse, and only if she agrees"
contact_language: In which language?
send_test: Send them a test message now?
test_sent: It was delivered.
test_failed: "It was NOT delivered: {cause}."
keep_contact: Keep this address all the same?

routine.quiet_from: Her quiet hours begin at
routine.quiet_until: and end at
routine.check_ins: Times at which it may start a chat
bad_time: Type times on the 24-hour clock, such as 21:00.

saved: "\nSaved in {path}. Her time is now {time}."
nobody_told: Nobody will be told of an emergency. To add someone, run `peiban config contacts add NAME`.
long_quiet: Her quiet hours begin at {time} and last most of the day. If that is wrong, run this again.
consent: "{when}, the device tells her aloud what it keeps and shares, and asks her consent."
soon: In about a minute
when_running: Once it is running
in_the_morning: When her quiet hours end at {time}
next: To check every part, run `peiban doctor`.
...
