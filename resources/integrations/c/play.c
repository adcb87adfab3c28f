/* Plays a document of any lab as a game would, a frame at a time: play DOC */
#include <inttypes.h>
#include <playbench.h>
#include <stdio.h>
#include <stdlib.h>

static pb_context* context;

static void check(pb_status status)
{
    if (status != PB_OK) {
        fprintf(stderr, "%s\n", pb_error(context));
        exit(2);
    }
}

static pb_run load(const char* path)
{
    FILE* file = fopen(path, "rb");
    const long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char* text = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size + 1) : NULL;
    if (text == NULL) {
        perror(path);
        exit(2);
    }
    pb_run run = 0;
    check(pb_load(context, text, fread(text, 1, (size_t)size, file), &run));
    free(text);
    fclose(file);
    return run;
}

/* Presses the button for the first hundred hits, each 10 ms late. */
static void playTrack(pb_run run)
{
    pb_track track;
    check(pb_track_get(context, run, &track));
    for (int index = 0; index < 100 && index != track.hit_count; ++index) {
        pb_hit hit;
        check(pb_track_hit(context, run, index, &hit));
        if (hit.type != PB_HIT_RELEASE) {
            check(pb_track_press(context, run, hit.time + 0.01));
        }
        if (hit.type != PB_HIT_PRESS) {
            check(pb_track_release(context, run, hit.time + 0.01));
        }
    }
    pb_score score;
    check(pb_track_score(context, run, &score));
    printf("combo %d\n", score.combo);
}

/* Drops a bomb on the middle of the level, and uploads what changed. */
static void playSplat(pb_run run)
{
    pb_level level;
    check(pb_splat_level(context, run, &level));
    const pb_vec3 middle = {(level.low.x + level.high.x) / 2, level.low.y, (level.low.z + level.high.z) / 2};
    const pb_bomb bomb = {.at = middle, .radius = 1, .team = 1};
    pb_burst burst;
    check(pb_splat_throw(context, run, &bomb, &burst));

    const pb_ink_change* changes = NULL;
    int32_t count = 0;
    check(pb_splat_changes(context, run, &changes, &count)); /* Each is one glTexSubImage2D. */
    pb_underfoot underfoot;
    check(pb_splat_underfoot(context, run, &burst.at, 0.2, &underfoot));
    printf("team %d underfoot, %d rectangles to upload\n", underfoot.team, count);
}

/* Lets the squad carry out its orders in the built-in world. */
static void playCqb(pb_run run)
{
    pb_info info = {0};
    for (int frame = 1; !info.is_over; ++frame) {
        check(pb_advance(context, run, frame / 60.0));
        check(pb_get_info(context, run, &info));
    }
    pb_actor point;
    check(pb_cqb_actor(context, run, 0, &point));
    printf("the point is at %.0f, %.0f after %.1f s\n", point.at.x, point.at.y, info.time);
}

int main(int argc, char** argv)
{
    if (argc != 2) {
        fputs("Usage: play DOC\n", stderr);
        return 2;
    }
    context = pb_context_create();
    check(pb_self_test(context));
    const pb_run run = load(argv[1]);

    pb_run untouched = 0;
    uint64_t hash = 0;
    check(pb_copy(context, run, &untouched));
    check(pb_finish(context, untouched));
    check(pb_hash(context, untouched, &hash));
    printf("hash %016" PRIx64 "\n", hash);

    pb_info info;
    check(pb_get_info(context, run, &info));
    if (info.kind == PB_TRACK) {
        playTrack(run);
    } else if (info.kind == PB_SPLAT) {
        playSplat(run);
    } else {
        playCqb(run);
    }
    pb_context_destroy(context);
    return 0;
}
