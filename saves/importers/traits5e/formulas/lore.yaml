# Sentences that cannot change a fight as fracas plays it: with no map, no objects, and no Stealth or Perception rolls.

# Breath and food

breathe:
  says: |
    @ can breathe (both )?(air and water|water and air|only underwater|only water|underwater)(, but it (needs to|must)
      be submerged...)?
hold:
  says: |
    (while out of water, )?@ can hold its breath for...
require|need:
  says: |
    (@|an? <word>) ((doesn't|does not) (require|need)|requires no)
      (air|food|drink|sleep|sustenance|water|ambient pressure|or|and|,| )+

# Senses and skills

(perception)|(stealth)|perception checks|stealth checks:
  says: |
    (while ...)?@ has advantage on (wisdom \(perception\)|dexterity \(stealth\)|perception|stealth) checks...
hide action:
  says: |
    while in dim light or darkness, @ (can take|takes) the hide action( as a bonus action)?
    ? its stealth bonus is also improved to \+<n>
indistinguishable:
  says: |
    while ...(motion ?less|still)..., @ is indistinguishable from...
plain sight:
  says: |
    even when @ is in plain sight, ...dc <dc> wisdom \(perception\) check to (spot|notice) ...( nor attacked)?
    ? a creature that tries to enter @'s space while unaware of @ is surprised by @
mimic:
  says: |
    @ can mimic ...(sounds|voices)...
    ? a (creature that hears|hearer) ... imitations (only )?with a successful dc <dc> wisdom \(insight\) check
pinpoint:
  says: |
    @ can pinpoint(, by scent,)? the location of ...(metal|stones)...
stealth is:
  says: |
    @'s stealth is <n> while (in [a-z]+ terrain|underwater)
with a web:
  says: |
    while in contact with a web, @ knows the exact location of...
senses magic:
  says: |
    @ senses magic within...
    ? this trait otherwise works like the detect magic spell...
ethereal plane:
  says: |
    @ can see <feet> feet into the ethereal plane...
hears a lie:
  says: |
    @ knows if it hears a lie
quarry:
  says: |
    @ is given a quarry...
    ? @ (also )?knows the (direction and distance|location)...
recall:
  says: |
    @ can perfectly recall...
is awake:
  says: |
    (when|while) ...(asleep|sleeps), ...heads? is awake
radiate:
  says: |
    @ radiates an? (lawful|chaotic|good|evil|and| )+ aura
unable to smell:
  says: |
    @ can't use its blindsight while deafened and unable to smell

# Thought and speech

telepath:
  says: |
    @ can (magically )?(transmit|communicate) ...(simple|telepathically)...
    ? this form of telepathy...
telepath:
  says: |
    if a creature ...communicates telepathically with @, @ learns...
telepath:
  says: |
    while ... on the same plane of existence..., ...communicate ...telepathically...
telepath:
  says: |
    @ ignores the range restriction on its telepathy when communicating with a creature it has charmed
    ? the two don't even need to be...
shark:
  says: |
    @ can magically (command any shark|control sharks) within ... telepathy
shared a language:
  says: |
    @ can communicate with ... as if they shared a language
its emotions:
  says: |
    @ is immune to (scrying and to )?any effect that would sense its emotions...
thoughts:
  says: |
    (@'s thoughts can't be read|no magic can observe @ remotely|without @'s permission, no spell can observe)...
(insight):
  says: |
    wisdom \(insight\) checks made to ascertain ... (have|are made with) disadvantage

# Noise

shriek:
  says: |
    ...@ emits a shriek audible within <feet> feet of (it|itself)( for 1 minute or until @ dies)?
    ? @ continues to shriek until ... 1d4 of @'s turns afterward
    ? trigger: a creature or a source of bright light moves within...

# Ways of moving

as narrow as:
  says: |
    @(, including its equipment,)? can move through (a )?space as narrow as...
stop there:
  says: |
    (in addition, )?@ can enter (a hostile creature|a creature|an enemy)'s space and stop there
vice versa:
  says: |
    @ can occupy another creature's space and vice versa...
climb:
  says: |
    (if @ has a climb speed, )?@ can (climb difficult|move across and climb icy) surfaces...
    ? (additionally|in addition), difficult terrain composed of ice or snow doesn't cost...
jump:
  says: |
    (@'s (long jump is up to|jump distance is)|with a <feet>-foot running start, @ can long jump|@ jumps up to)...
burrow:
  says: |
    @ can burrow through (nonmagical...|solid rock at half its burrow(ing)? speed...)
    ? while doing so, @ doesn't disturb...
and objects:
  says: |
    @ can move through (other )?creatures and objects( as if they were difficult terrain)?
    ? @ takes <damage> if it ends its turn inside an object

extra movement:
  says: |
    @ needn't spend extra movement to move a creature it is grappling

# Things

and structures:
  says: |
    @ deals double damage to objects and structures
carrying capacity:
  says: |
    @ (is considered|counts as) ... its carrying capacity
wear or carry:
  says: |
    @ can't wear or carry anything
eat through:
  says: |
    (in 1 minute, )?@ can eat through ...(wood|metal)...
flammable:
  says: |
    (the explosion ignites )?flammable objects ...worn or carried...
heartstone:
  says: |
    @ carries two very rare magic items...
    ? heartstone: ...become ethereal...
    ? (the touch of a heartstone|crafting a|a soul bag can hold) ...
    ? soul bag: when an evil humanoid dies...
    ? if either object is lost...

mending:
  says: |
    the penalty can be removed by casting the mending spell on the (weapon|armor|armor or weapon)
worn or carried:
  says: |
    @ touches a nonmagical metal object within 5 feet of itself that isn't being worn or carried
    the touch destroys a 1-foot cube of the object
soul bag:
  says: |
    @ has a soul bag
    while holding or carrying the bag, @ can use its nightmare haunting action
    the bag has ac <n>, hit points <n2>, and resistance to all damage
    the bag turns to dust if reduced to 0 hit points
    if the bag is destroyed, any souls the bag is holding are released
    @ can create a new bag after <time>
# The action Entangling Rope plays these figures.
magic rope:
  says: |
    @ has a magic rope
    while bearing it, @ can use the entangling rope action
    the rope has ac 20, hit points 90, and immunity to poison and psychic damage
    the rope turns to dust if reduced to 0 hit points, if it is ... or if @ dies
    if the rope is damaged or destroyed, @ can fully restore it when finishing a short or long rest

# After the fight

hag allies:
  says: |
    while within 30 feet of at least two hag allies, @ can cast one of the following spells, [^:]*: augury, find
      familiar, identify, locate object, scrying, or unseen servant
    @ must finish a long rest before using this trait to cast that spell again
withers away:
  says: |
    @ uncannily has the same senses as a whole troll
    if @ isn't destroyed within 24 hours, roll 1d12
    on a 12, @ turns into a troll
    otherwise, @ withers away

disintegrates:
  says: |
    if @ dies, its body disintegrates ..., leaving behind only...
new body:
  says: |
    (failure or success: )?(if (destroyed|it has a...|@ dies outside...), )?...gains a new body (instantly, reviving
      with all its hit points somewhere...|in <time>...(regaining|reviving with) all its hit points...)
    ? the new body appears...
    ? the heart is a tiny object that has ac <n>, hit points <n2>, and immunity to all damage except fire
to life|revives|reforms:
  says: |
    (if (@ dies|it dies)...|if destroyed, @|@ that dies in...) (returns to life|comes back to life|revives|reforms)
      (with all its hit points )?in <time>( and regains all its hit points|...all its hit points)?...( unless ...( cast
      on...)?)?
    ? only a wish spell can prevent...
    ? the new body appears...
long rest, it can:
  says: |
    when @ finishes a long rest, it can shape-shift into...
equipment|anything it is wearing:
  says: |
    (any equipment|anything|equipment worn) ...(isn't transformed|absorbed or borne|transforms with|is invisible
      with|remains? in its)...
true form:
  says: |
    @ reverts to its true form if it dies
