#include "loot/fixtures.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

const char loot_showcase[] =
    "{'max_items':4,'chest':'box 1',"
    "'qualities':[{'name':'relic','one_in':20,'magic_find':250,'named':true,'fallback':'fine'},"
    " {'name':'rare','one_in':9,'level_divisor':2,'best_one_in':3,'affixes':3},"
    " {'name':'fine','one_in':3,'affixes':[1,2]},{'name':'plain'}],"
    "'items':[{'name':'Coin','quantity':[2,3],'per_level':true},"
    " {'name':'Tonic','stats':[{'stat':'Healing','value':[5,7]}]},"
    " {'name':'Hood','code':'hd','type':'helm','level':1,'defense':[3,5],'weight':3},"
    " {'name':'Pike','level':4,'damage':[4,9],'hands':2},"
    " {'name':'Band','kind':'ring','level':2,'qualities':{'rare':false,'fine':true}}],"
    "'named':[{'name':'Dusk','base':'hd','quality':'relic','weight':2,'set':'Hours',"
    "  'stats':[{'stat':'Stealth','value':4}]},"
    " {'name':'Dawn','base':'Hood','quality':'relic','level':8},"
    " {'name':'Tusk','base':'Pike','quality':'relic','monster':'Boar'}],"
    "'affixes':[{'name':'Hard','kind':'prefix','stat':'Armor','value':[1,3],'kinds':['helm']},"
    " {'name':'Keen','kind':'prefix','stat':'Edge','value':2,'kinds':['weapon'],'weight':0.5},"
    " {'name':'Warm','kind':'prefix','stat':'Heat','value':1,'max_level':5},"
    " {'name':'of Fire','kind':'suffix','stat':'Heat','value':9,'level':6},"
    " {'name':'of Luck','kind':'suffix','stat':'Luck','value':[-1,1],'weight':3},"
    " {'name':'of Wit','kind':'suffix','stat':'Wit','value':1}],"
    "'classes':[{'name':'gear','generate':{'kinds':['armor','weapon','ring']}},"
    " {'name':'box 1','group':'box','level':1,'no_drop':1,'entries':['Tonic','gear']},"
    " {'name':'box 2','group':'box','level':8,'picks':-3,"
    "  'entries':[{'drop':'Coin','multiply':2},{'drop':'gear','weight':5}]},"
    " {'name':'again','picks':2,'no_drop':2,'entries':['again',{'drop':'gear','weight':3}]},"
    " {'name':'hoard','picks':3,'distinct':true,'no_drop':0.5,'always':['Coin'],"
    "  'bonus':{'relic':800},'entries':[{'drop':'again','weight':2},'Tonic','gear','Dusk']}],"
    "'monsters':[{'name':'Wyrm','level':12,'class':'hoard','boss':true},"
    " {'name':'Rat','level':2,'class':'box 1'},{'name':'Boar','level':9,'class':'box 1'}],"
    "'pity':[{'drop':'Dusk','soft':2,'step':0.25,'hard':5,'from':['Rat']},"
    " {'drop':'gear','quality':'rare','hard':3,'from':['hoard']}]}";

dk_folder loot_with_file(dk_arena *arena, dk_folder folder, const char *name, const char *text) {
    dk_file *files = DK_NEW(arena, dk_file, folder.count + 1);
    assert_non_null(files);
    size_t count = 0;
    for (size_t i = 0; i < folder.count; i++)
        if (strcmp(folder.files[i].name, name) != 0) files[count++] = folder.files[i];
    if (text) files[count++] = test_file(name, text);
    return (dk_folder){"test", "test", files, count};
}

dk_folder loot_json_folder(dk_arena *arena, const char *json) {
    char *text = dk_arena_text(arena, json);
    assert_non_null(text);
    for (char *c = text; (c = strchr(c, '\''));) *c = '"';
    return loot_with_file(arena, (dk_folder){0}, "loot.json", text);
}

static dk_folder folder_of(dk_arena *arena, const char *const *names_and_texts) {
    dk_folder folder = {0};
    for (; *names_and_texts; names_and_texts += 2)
        folder = loot_with_file(arena, folder, names_and_texts[0], names_and_texts[1]);
    return folder;
}

dk_folder loot_classic_folder(dk_arena *arena) {
    /* clang-format off */
    return folder_of(arena, (const char *const[]){
        "monstats.txt", "1\t\t\t\rClass\tType\tLevel\tTreasureClass\rMud_Imp\tImp\t3\ttc:top",
        "TreasureClassEx.txt", ("Treasure Class\tItem1\tItem2\tItem3\n"
                               "tc:top\tFelt_Hat\ttc:low\ttc:low\n"
                               "tc:low\tOak_Pole\tFelt_Hat\ttc:top\n"),
        "armor.txt", "name\tminac\tmaxac\nFelt_Hat\t4\t4\n",
        "weapons.txt", "name\tmindam\tmaxdam\twclass\nOak_Pole\t2\t7\tstf\n",
        "MagicPrefix.txt", "Damp\tFire_Resist_%\t9\t9",
        "MagicSuffix.txt", "of_the_Bog\tHealth\t3\t3",
        NULL});
    /* clang-format on */
}

dk_folder loot_full_folder(dk_arena *arena) {
    /* clang-format off */
    return folder_of(arena, (const char *const[]){
        "itemtypes.txt",
        "ItemType,Code,Equiv1,Equiv2,Magic,Rare,Normal,TreasureClass,Rarity,Class\n"
        "Garb,garb,,,,1,,1,3,\nHat,hat,garb,,,1,,,2,\nRod,rod,,,,1,,,1,\nMoney,gold,,,,,1,,1,\n",
        "itemratio.txt",
        "Version,Uber,Class Specific,Unique,UniqueDivisor,UniqueMin,Set,SetDivisor,SetMin,Rare,"
        "RareDivisor,RareMin,Magic,MagicDivisor,MagicMin,HiQuality,HiQualityDivisor,Normal,"
        "NormalDivisor\n"
        "1,0,0,30,1,640,20,2,560,10,2,320,4,3,192,5,8,2,9\n"
        "1,1,0,30,1,640,20,2,560,10,2,320,4,3,192,5,8,2,9\n"
        "1,0,1,30,1,640,20,2,560,10,2,320,4,3,192,5,8,2,9\n"
        "1,1,1,30,1,640,20,2,560,10,2,320,4,3,192,5,8,2,9\n",
        "armor.txt", "name,code,type,level,spawnable,minac,maxac\n"
                     "Bonnet,bon,hat,2,1,1,3\nDivider,,,,,,\nSmock,smk,garb,3,1,4,6\n",
        "weapons.txt", "name,code,type,level,spawnable,2handmindam,2handmaxdam\n"
                       "Crook,crk,rod,1,1,2,5\n",
        "misc.txt", "name,code,type,level,spawnable\npennies,pny,gold,0,1\n",
        "uniqueitems.txt", "index,code,lvl,rarity,enabled\nSunday Best,bon,5,1,1\nCut,bon,1,1,0\n",
        "setitems.txt", "index,item,lvl,rarity,set\nHerder's Crook,crk,1,2,Herder\n",
        "treasureclassex.txt",
        "Treasure Class,group,level,Picks,Unique,NoDrop,Item1,Prob1,Item2,Prob2\n"
        "Low,7,1,,,10,garb3,5,\"pny,mul=512\",5\nHigh,7,40,7,900,1,garb3,5,crk,5\n"
        "Leader,,,-3,,,High,1,pny,4\n",
        "monstats.txt",
        "Id,Level,Level(N),Level(H),boss,noRatio,TreasureClass1,TreasureClass2,TreasureClass1(N)\n"
        "ram,2,30,60,,,Low,Leader,Low\nking,9,45,70,1,,High,,Low\nstatue,1,1,1,,,,,\n",
        "superuniques.txt", "Superunique,Class,TC,TC(N),TC(H)\nOld Horn,ram,Leader,Lost,\n",
        "levels.txt", "Name,MonLvl2Ex,MonLvl3Ex,nmon1\nPasture,35,65,ram\nPeak,41,75,ram\n",
        NULL});
    /* clang-format on */
}

dk_report loot_check(dk_arena *arena, dk_folder folder) {
    dk_report report = {.arena = arena};
    const dk_loot_pack *pack;
    const dk_status status = dk_loot_load(&folder, arena, &report, &pack);
    assert_int_equal(status, report.errors ? DK_ERR_BAD_CONTENT : DK_OK);
    return report;
}

const dk_loot_pack *loot_load(dk_arena *arena, dk_folder folder) {
    dk_report report = {.arena = arena};
    const dk_loot_pack *pack = NULL;
    if (dk_loot_load(&folder, arena, &report, &pack) == DK_OK) return pack;
    dk_buf text = dk_buf_in(arena);
    dk_report_write_text(&report, &text);
    fail_msg("%s", dk_buf_text(&text));
    return NULL;
}

const dk_loot_pack *loot_load_json(dk_arena *arena, const char *json) {
    return loot_load(arena, loot_json_folder(arena, json));
}

dk_loot_odds loot_odds(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                       dk_loot_filter filter) {
    dk_loot_odds odds;
    dk_error err;
    if (dk_loot_compute_odds(pack, &options, &filter, arena, &odds, &err) != DK_OK)
        fail_msg("%s", err.cause);
    return odds;
}

const dk_loot_kill *loot_kills(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                               int64_t first, int count) {
    const dk_rng rng = dk_rng_from_seed("test");
    const dk_loot_kill *kills = NULL;
    dk_error err;
    if (dk_loot_roll(pack, &options, &rng, first, count, arena, &kills, &err) != DK_OK)
        fail_msg("%s", err.cause);
    return kills;
}

const char *loot_kills_text(dk_arena *arena, const dk_loot_kill *kills, size_t count) {
    dk_buf out = dk_buf_in(arena);
    for (size_t i = 0; i < count; i++) dk_loot_write_kill(&kills[i], true, &out, NULL);
    return dk_buf_text(&out);
}

dk_loot_forecast loot_forecast(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                               const char *item, int copies) {
    const dk_loot_filter filter = {.item = item, .fallbacks = true};
    dk_loot_forecast forecast;
    dk_error err;
    if (dk_loot_compute_forecast(pack, &options, &filter, copies, 200, arena, &forecast, &err) !=
        DK_OK)
        fail_msg("%s", err.cause);
    return forecast;
}

dk_status loot_call_at_version(dk_arena *arena, loot_call call, int version, dk_error *err) {
    const dk_loot_pack *pack = loot_load_json(arena, loot_showcase);
    const dk_loot_setup setup = {.pack = pack, .version = version};
    dk_loot_options options = dk_loot_defaults();
    options.version = version;
    options.misses = 0;
    const dk_loot_filter filter = {.item = "Hood"};
    const dk_rng rng = dk_rng_from_seed("test");
    const dk_loot_kill *kills;
    dk_loot_kill kill;
    dk_loot_odds odds;
    dk_loot_sources sources;
    switch (call) {
    case CALL_ROLL: return dk_loot_roll(pack, &options, &rng, 0, 1, arena, &kills, err);
    case CALL_MONSTER_DROPS: return dk_loot_monster_drops(&setup, 0, &rng, arena, &kill, err);
    case CALL_CHEST_DROPS: return dk_loot_chest_drops(&setup, 9, &rng, arena, &kill, err);
    case CALL_ODDS: return dk_loot_compute_odds(pack, &options, &filter, arena, &odds, err);
    case CALL_SIMULATE:
        return dk_loot_simulate(pack, &options, &filter, &rng, 1, arena, &odds, err);
    default: return dk_loot_find_sources(pack, &options, &filter, arena, &sources, err);
    }
}

const dk_loot_row *loot_row(const dk_loot_odds *odds, const char *base) {
    for (size_t i = 0; i < odds->row_count; i++)
        if (strcmp(odds->rows[i].base->name, base) == 0) return &odds->rows[i];
    fail_msg("there is no row for %s", base);
    return NULL;
}

void assert_fraction(const dk_loot_chance *odds, const char *fraction) {
    char text[48];
    snprintf(text, sizeof text, "%" PRIu64 "/%" PRIu64, odds->numerator, odds->denominator);
    assert_string_equal(text, fraction);
}

void assert_near(double actual, double expected, double tolerance) {
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%.17g is not within %g of %.17g", actual, tolerance, expected);
}
