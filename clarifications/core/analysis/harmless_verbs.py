"""Verbs that destroy nothing by themselves. Some do in company ("take down"), and `dangers` judges those."""

_VERBS = """
    accept access acknowledge activate adapt add address adjust admire advertise advise alert align allocate allow
    alphabetize analyse analyze animate annotate announce anonymize answer append apply appraise approve archive arrange
    ask assemble assess assign assist associate assume attach attend audit authenticate authorize automate back backup
    badge balance base beautify begin believe benchmark bind blur bold book bookmark boost boot bootstrap borrow
    brainstorm branch brand brief brighten bring broadcast browse build bump bundle buy cache calculate calibrate call
    capitalize caption capture carry cast cat catalog catalogue catch categorize celebrate center centre certify change
    charge chart chat check checkout checksum choose chunk cite clarify classify clean click clone close cluster coach
    code collate collect color colour comb combine comment commit communicate compare compile complete compose compress
    compute concatenate conduct configure confirm congratulate connect consider consolidate construct consult contact
    containerize continue contrast control convert cook coordinate copy correct count cover crawl create credit critique
    crop cross crunch curate customize debounce debug decide declare declutter decode decompress decorate decrypt define
    defrag defragment delegate deliver demo demonstrate deploy derive describe design detail detect determine develop
    diagnose diagram diff dig dim direct discover discuss display dissect distribute divide dock dockerize document
    double download draft drag draw drive dry dump duplicate echo edit educate eject elaborate email embed employ
    emulate enable encode encrypt engage enhance enjoy enlarge enqueue enrich enroll ensure enter enumerate equip
    escalate escape establish estimate evaluate examine exclude execute exercise expand experiment explain explore
    export expose extend extract eyeball familiarize favorite favourite feature feed fetch figure file fill filter
    finalize find fit fix flag flesh focus fold follow forecast fork format forward frame fund fuzz gather gauge
    generate get give glance go google govern grab grade grant graph greet grep group grow guard guess guide gunzip gzip
    hand handle harden hash have head hear help hide highlight hire hit hold hook host hover hunt identify ignore
    illustrate imagine implement import improve include increase indent index inform ingest init initialize initiate
    inject insert inspect install instrument integrate interpret interview introduce inventory investigate invite
    invoice invoke isolate issue itemize iterate join judge justify keep know label launch lead learn leave lend let
    license lift like limit link lint list listen load localize locate lock log look loop lowercase mail maintain make
    manage manipulate map mark market match materialize maximize measure meet memorize mention mentor merge message
    migrate mind minify minimize mirror mix mock model moderate modernize modify monitor motivate mount move mute name
    narrow navigate need negotiate nest normalize note notify number observe obtain offer omit onboard open operate
    optimize orchestrate order organize outline output pack package pad page paginate paint pair parallelize
    parameterize paraphrase parse pass paste patch pause pay peek perform persist personalize persuade peruse phone
    photograph pick pin ping pipe pitch pivot place plan play plot plug point polish poll populate port post practice
    practise predict prefetch prefix preload prepare prepend preprocess present preserve press prettify preview price
    print prioritize probe process produce profile promote prompt proofread propose protect prototype prove provide
    provision proxy publish pull purchase push put qualify quantify query question queue quiz quote raise rank rate
    reach read rearrange rebase recall recap receive recheck recognize recommend recompile recompute reconcile reconnect
    record recover recruit redeploy redesign redirect reduce refactor refer refine reflect refresh refund register
    reindex reinforce relate relaunch relay release relink reload relocate remember remind remount rename render renew
    rent reopen reorder reorganize repair repeat rephrase replicate reply report reproduce request rerun rescan
    reschedule research resend reserve resize resolve respond restart restructure resume resync retest retrieve retry
    return reuse reveal reverse review revise revisit reward reword rewrite ring rotate route rsync run sample save say
    scaffold scale scan schedule score scp scrape screen screenshot script scroll search secure see seed segment select
    sell send separate serialize serve set setup shape shard share ship shorten show showcase shuffle sign simplify
    simulate size sketch skim skip slice slim smooth snapshot sniff solve sort source speak specify speed spell spin
    split spot spread spruce ssh stabilize stack stage standardize star start stash stat state stitch store stream
    streamline strengthen stress stringify structure stub study style submit subscribe subtract suffix suggest sum
    summarize supervise supply support suppress surface surprise survey swipe switch symlink sync synchronize tabulate
    tag tail tailor take talk tally tap tar target teach tell template test thank theme think throttle tick tidy time
    toggle tokenize total touch tour trace track train transcribe transfer transform translate transpile transpose
    traverse treat triage trigger troubleshoot trust try tune turn tweak type typecheck unarchive unblock uncompress
    undelete underline understand unhide unify unlock unmount unmute unpack unpause unpin unstage untar unzip update
    upgrade upload uppercase use validate value vectorize verify version vet view visit visualize vote wait wake walk
    want warm warn wash watch weigh welcome whitelist widen win wire work wrap write zip zoom
"""
HARMLESS_VERBS = _VERBS.split()
