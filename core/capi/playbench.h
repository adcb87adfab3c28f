/* The Playbench runtime for games: rhythm tracks, ink splats and a squad's doctrine. MIT licence.
 *
 * Everything lives in a context that the caller owns. One thread at a time may use a context; different contexts
 * share nothing. A function that fails changes no run, and pb_error then says why. Structs hold only fixed-size
 * numbers and pointers. A field that holds an enum is an int32_t, and so is a flag, which is 0 or 1. Times are
 * seconds. Text is UTF-8. */
#ifndef PLAYBENCH_H
#define PLAYBENCH_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(PLAYBENCH_EXPORTS)
#define PB_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define PB_API __attribute__((visibility("default")))
#else
#define PB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

/* ---- Contexts and runs ---- */

typedef struct pb_context pb_context;

/* A loaded document in play. 0 is never a run, and a released run's number is never used again in its context. */
typedef uint32_t pb_run;

typedef enum pb_status {
    PB_OK,
    PB_BAD_ARGUMENT, /* A null pointer, a number out of range, or a limit reached. */
    PB_BAD_HANDLE,   /* No such run in this context. */
    PB_WRONG_KIND,   /* The run belongs to another lab. */
    PB_BAD_DOCUMENT,
    PB_MISMATCH /* A saved run or the self-test gave another result than it should. */
} pb_status;

enum pb_kind { PB_TRACK, PB_SPLAT, PB_CQB };

typedef struct pb_info {
    double time; /* How far the run has come. A new track, whose stars may lie before 0, is at -1e9. */
    int32_t kind;
    int32_t simulation_version; /* Equal versions give equal results. */
    int32_t is_over;            /* The document holds nothing more to play. */
} pb_info;

PB_API const char* pb_version(void);
PB_API pb_context* pb_context_create(void);
/* Releases its runs too. Null is allowed. */
PB_API void pb_context_destroy(pb_context* context);
/* Why the last failed call failed. Valid until the next failure. */
PB_API const char* pb_error(const pb_context* context);
/* Runs built-in documents and compares their hashes with pinned ones, to prove a compiler and its settings. */
PB_API pb_status pb_self_test(pb_context* context);

/* Starts a run of a track, splat or CQB document. The text is not kept. */
PB_API pb_status pb_load(pb_context* context, const char* json, size_t size, pb_run* run);
PB_API pb_status pb_release(pb_context* context, pb_run run);
/* Changes the loaded document as the command line's --set does, such as "seed" to "7", and starts the run again. */
PB_API pb_status pb_set(pb_context* context, pb_run run, const char* path, const char* json);
/* Plays up to a time: a track's stars and misses, the document's bombs, or the ticks of the built-in world.
 * An earlier time does nothing. */
PB_API pb_status pb_advance(pb_context* context, pb_run run, double time);
/* Plays to the end of the document. The hash is then the one that `playbench-cli run` prints. */
PB_API pb_status pb_finish(pb_context* context, pb_run run);
PB_API pb_status pb_get_info(pb_context* context, pb_run run, pb_info* info);
/* Covers everything played so far. A track's includes its score once the button has been used. */
PB_API pb_status pb_hash(pb_context* context, pb_run run, uint64_t* hash);

/* A cheap copy that goes on by itself, for rollback. */
PB_API pb_status pb_copy(pb_context* context, pb_run run, pb_run* copy);
/* Replays what pb_save wrote, and checks that it ends on the saved hash. */
PB_API pb_status pb_restore(pb_context* context, const char* saved, size_t size, pb_run* run);

/* These three give text that ends in a zero byte and is valid until the next call of any of them. `size` may be null.
 */
PB_API pb_status pb_save(pb_context* context, pb_run run, const char** text, size_t* size);
/* The document with the bombs, orders or observations that the game added. The workbench opens it. */
PB_API pb_status pb_document(pb_context* context, pb_run run, const char** json, size_t* size);
PB_API pb_status pb_metrics(pb_context* context, pb_run run, const char** json, size_t* size);

/* ---- Tracks. y is up, and angles are degrees, counter-clockwise. ---- */

enum pb_star_kind { PB_STAR_NORMAL, PB_STAR_GRAVITY, PB_STAR_SPLIT, PB_STAR_BLACK_HOLE };
enum pb_hit_type { PB_HIT_TAP, PB_HIT_PRESS, PB_HIT_RELEASE };
enum pb_flight { PB_FLIGHT_ORBIT, PB_FLIGHT_HOLD, PB_FLIGHT_COAST };
enum pb_grade { PB_GRADE_PERFECT, PB_GRADE_GREAT, PB_GRADE_GOOD, PB_GRADE_MISS };

typedef struct pb_track {
    double start_time;
    double end_time;    /* Of the last hit; infinite for an endless track. */
    int32_t star_count; /* -1 for an endless track, which makes stars and hits as they are asked for. */
    int32_t hit_count;
} pb_track;

typedef struct pb_star {
    double x, y, radius;
    double entry_angle, sweep;
    double arrive_beat, press_beat, launch_beat;
    double arrive_time, press_time, launch_time;
    int32_t kind;
} pb_star;

typedef struct pb_hit {
    double beat, time;
    int32_t star;
    int32_t type;
} pb_hit;

typedef struct pb_satellite {
    double x, y;
    double twin_x, twin_y;
    double progress; /* Along the sweep: 0 at the entry, 1 at the marker. */
    double beat;
    int32_t star;
    int32_t flight;
    int32_t has_twin;
} pb_satellite;

typedef struct pb_score {
    double points;
    double accuracy;   /* From 0 to 1. */
    double last_error; /* How late the last judged hit was played; 0 for a miss. */
    int32_t last_hit;  /* -1 before the first is judged. */
    int32_t last_grade;
    int32_t combo, best_combo;
    int32_t is_fever;
    int32_t grades[4]; /* Counts, by pb_grade. */
} pb_score;

PB_API pb_status pb_track_get(pb_context* context, pb_run run, pb_track* track);
PB_API pb_status pb_track_star(pb_context* context, pb_run run, int32_t index, pb_star* star);
PB_API pb_status pb_track_hit(pb_context* context, pb_run run, int32_t index, pb_hit* hit);
/* At any time, whatever the run's own. */
PB_API pb_status pb_track_satellite(pb_context* context, pb_run run, double time, pb_satellite* satellite);
/* Pass the input event's own time. It advances the run, and may be a little before the run's time. */
PB_API pb_status pb_track_press(pb_context* context, pb_run run, double time);
PB_API pb_status pb_track_release(pb_context* context, pb_run run, double time);
PB_API pb_status pb_track_score(pb_context* context, pb_run run, pb_score* score);

/* ---- Splats. Positions and lengths are in the context's space; areas are square metres. ---- */

#define PB_TEAMS 4

/* Where each engine's glTF importer puts the level's point (x, y, z), and the winding of a front face there. */
enum pb_space {
    PB_SPACE_GLTF,  /* (x, y, z) metres, counter-clockwise. The default, and the space of documents. */
    PB_SPACE_GODOT, /* (x, y, z) metres, clockwise. */
    PB_SPACE_UNITY, /* (-x, y, z) metres, clockwise. */
    PB_SPACE_UNREAL /* (x, z, y) centimetres, counter-clockwise. */
};

enum pb_outcome {
    PB_BURST_PAINTED,
    PB_BURST_FAR_FROM_SURFACE, /* It painted, on the nearest surface. */
    PB_BURST_NO_SURFACE,
    PB_BURST_CUT_SHORT, /* It wrapped around too many edges, and painted in part. */
    PB_BURST_DUPLICATE  /* Its id was taken, so it was ignored. */
};

typedef struct pb_vec3 {
    double x, y, z;
} pb_vec3;

typedef struct pb_bomb {
    double time; /* Ink lies in order of time, then of id, in whatever order bombs arrive. */
    pb_vec3 at;
    pb_vec3 normal; /* Unless it is zero, only faces that look this way take the burst. */
    double radius;
    int32_t team;
    int32_t has_id; /* Without one it takes the lowest free id. */
    uint32_t id;
    int32_t has_seed; /* Without one its seed comes from the document's and its id. */
    uint32_t seed;
} pb_bomb;

typedef struct pb_burst {
    uint64_t hash; /* Of its stamps. */
    pb_vec3 at;    /* On the surface. */
    uint32_t id, seed;
    int32_t outcome;
} pb_burst;

typedef struct pb_coverage {
    double scored_area;
    double shares[PB_TEAMS]; /* From 0 to exactly 1. */
} pb_coverage;

typedef struct pb_underfoot {
    double distance; /* From the point to the nearest surface, whose ink this is. */
    double shares[PB_TEAMS];
    int32_t team; /* -1 where bare surface outweighs every team. */
} pb_underfoot;

typedef struct pb_surface {
    pb_vec3 at, normal;
    int32_t is_hit;
} pb_surface;

typedef struct pb_level {
    pb_vec3 low, high;
    double texel_size;
    int32_t page_count;
    int32_t page_size; /* A page is a square RGBA8 texture with a channel for each team, all zero at first. */
    int32_t has_dried_rim;
} pb_level;

typedef struct pb_vertex {
    float position[3];
    float normal[3];
    float tangent[4]; /* u grows along xyz, and v along w * cross(normal, xyz). */
    float uv[2];      /* v = 0 is the page's first row. */
    int32_t object;   /* 0 for the room, then the boxes, spheres and meshes in order. */
} pb_vertex;

typedef struct pb_ink_change {
    int32_t page;
    int32_t x, y, width, height;
    const uint8_t* pixels; /* Rows of `width` pixels, with no gaps. */
} pb_ink_change;

PB_API pb_status pb_use_space(pb_context* context, int32_t space);
/* Advances the run to the bomb's time and bursts it. `burst` may be null. */
PB_API pb_status pb_splat_throw(pb_context* context, pb_run run, const pb_bomb* bomb, pb_burst* burst);
PB_API pb_status pb_splat_coverage(pb_context* context, pb_run run, pb_coverage* coverage);
/* The ink within `radius` along the surface; 0 reads one texel. */
PB_API pb_status pb_splat_underfoot(pb_context* context, pb_run run, const pb_vec3* at, double radius,
                                    pb_underfoot* underfoot);
/* The first front of a face on a ray. */
PB_API pb_status pb_splat_cast(pb_context* context, pb_run run, const pb_vec3* from, const pb_vec3* direction,
                               pb_surface* surface);
PB_API pb_status pb_splat_level(pb_context* context, pb_run run, pb_level* level);
/* The triangles that show one page, three vertices each. Valid until the next call of this function. */
PB_API pb_status pb_splat_mesh(pb_context* context, pb_run run, int32_t page, const pb_vertex** vertices,
                               int32_t* count);
/* What to upload since the last call, valid until the next. A run and its copies share one set of textures, so after
 * a rollback this gives the pixels that undo the ink. */
PB_API pb_status pb_splat_changes(pb_context* context, pb_run run, const pb_ink_change** changes, int32_t* count);

/* ---- CQB. Positions are pixels with y down. A run has 60 ticks a second. ---- */

#define PB_SQUAD 2
#define PB_TICKS_PER_SECOND 60
#define PB_TILE_SIZE 32
#define PB_NOBODY (-1)

enum pb_task { PB_TASK_CLEAR, PB_TASK_STACK, PB_TASK_MOVE };
enum pb_opening { PB_BY_OPEN, PB_BY_KICK, PB_BY_FLASHBANG, PB_BY_C2 };
/* Opening and arresting take time: the intent is repeated until an observation shows the result. */
enum pb_action { PB_ACTION_NONE, PB_ACTION_OPEN, PB_ACTION_THROW, PB_ACTION_FIRE, PB_ACTION_ARREST };
enum pb_call { PB_CALL_NONE, PB_CALL_SURRENDER, PB_CALL_GET_DOWN };
/* Only a civilian is calm. */
enum pb_bearing {
    PB_BEARING_CALM,
    PB_BEARING_ARMED,
    PB_BEARING_SHOOTING,
    PB_BEARING_STUNNED,
    PB_BEARING_SURRENDERED,
    PB_BEARING_ARRESTED,
    PB_BEARING_DOWN
};

/* Fields of type `const char*` below hold the words of the JSON export. They are never null, and last for ever. */

typedef struct pb_vec2 {
    double x, y;
} pb_vec2;

typedef struct pb_tile {
    int32_t column, row;
} pb_tile;

typedef struct pb_building {
    double body_radius, sight_range;
    double view_cone; /* The whole angle, in degrees. */
    int32_t columns, rows;
    int32_t squad_size, actor_count, event_count;
    int32_t flashbangs;
} pb_building;

/* The squad comes first, with the point at 0. */
typedef struct pb_actor {
    pb_vec2 at, facing;
    const char* phase; /* A member's. */
    const char* rule;  /* The one in force for a member, or empty. */
    int32_t bearing;
    int32_t is_lying;
} pb_actor;

typedef struct pb_event {
    double time;
    pb_vec2 at;
    const char* type;
    const char* detail;
    const char* rule;
    int32_t actor, target;
} pb_event;

typedef struct pb_order {
    double time; /* It starts no earlier than this, nor than the run's time. */
    pb_vec2 to;  /* For a move. */
    pb_tile door;
    int32_t has_door; /* A clear without a door clears the whole building. */
    int32_t member;
    int32_t task, by;
    int32_t is_urgent;
    int32_t interrupts; /* It replaces the earlier orders of those who carry it out. */
} pb_order;

typedef struct pb_pose {
    pb_vec2 at, facing;
    int32_t is_down;
} pb_pose;

/* Somebody whom the squad sees or hears. */
typedef struct pb_contact {
    pb_vec2 at;
    int32_t person; /* The game's number for them, from 0 to 255. */
    int32_t bearing;
    int32_t is_lying; /* Can be stepped and shot over. */
    uint32_t seen_by; /* A bit for each member; 0 for somebody only heard. */
} pb_contact;

typedef struct pb_observation {
    pb_pose members[PB_SQUAD];
    const pb_contact* contacts;
    const pb_tile* opened_doors; /* A tile of each door that has opened since the last tick. */
    int32_t contact_count, opened_door_count;
    int32_t flashbangs; /* How many the squad has. */
    int32_t heard_bang;
} pb_observation;

typedef struct pb_intent {
    pb_vec2 velocity; /* In pixels a second. */
    pb_vec2 aim;      /* The point to turn to. */
    pb_vec2 target;   /* A point in the door to open, or where a shot or a flashbang goes. */
    pb_vec2 via;      /* The point that a flashbang is thrown round. */
    const char* phase;
    const char* rule;
    int32_t has_aim;
    int32_t action, by;
    int32_t person; /* Whom to fire at or arrest. */
    int32_t call;
    int32_t addressee; /* Whom to tell to get down. */
} pb_intent;

typedef struct pb_report {
    const char* topic;
    int32_t member;
    int32_t subject; /* By topic: an order, a person, the flashbangs left, an area or a member. */
} pb_report;

typedef struct pb_ending {
    const char* obstacle; /* Empty if the order was carried out. */
    int32_t order, member;
} pb_ending;

typedef struct pb_intents {
    pb_intent members[PB_SQUAD];
    const pb_report* radio;
    const pb_ending* endings;
    int32_t report_count, ending_count;
} pb_intents;

PB_API pb_status pb_cqb_building(pb_context* context, pb_run run, pb_building* building);
/* Writes the map row by row, a letter a tile as in documents, with 'd' for an open door. */
PB_API pb_status pb_cqb_tiles(pb_context* context, pb_run run, char* letters, size_t size);
PB_API pb_status pb_cqb_actor(pb_context* context, pb_run run, int32_t index, pb_actor* actor);
PB_API pb_status pb_cqb_event(pb_context* context, pb_run run, int32_t index, pb_event* event);
/* Adds an order after the document's own. `number` may be null. */
PB_API pb_status pb_cqb_order(pb_context* context, pb_run run, const pb_order* order, int32_t* number);
/* One tick in the game's own world, in place of pb_advance. The document gives the map, the doctrine and the orders,
 * and pb_document then holds the recording. The lists in `intents` are valid until the next call. */
PB_API pb_status pb_cqb_decide(pb_context* context, pb_run run, const pb_observation* observation, pb_intents* intents);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
