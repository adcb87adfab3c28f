#pragma once

#include "core/base/json_writer.h"
#include "core/base/lab.h"

/// A line for each lab's export: the lab, the function in its namespace that writes a finished run, the file suffix,
/// the title, and perhaps another spelling of the suffix. The line also declares the function.
#define PLAYBENCH_EXPORTERS(ROW)                                                                                       \
    ROW(track, exportCsv, "csv", "Hits as a table")                                                                    \
    ROW(track, exportMidi, "mid", "MIDI", "midi")                                                                      \
    ROW(track, exportOsu, "osu", "osu!mania beatmap")                                                                  \
    ROW(track, exportWav, "wav", "Sound")                                                                              \
    ROW(track, exportSvg, "svg", "Picture of the constellation")                                                       \
    ROW(cqb, writeTicksCsv, "csv", "Trace as CSV")                                                                     \
    ROW(cqb, writeEventsCsv, "events.csv", "Events as CSV")                                                            \
    ROW(cqb, writeTmx, "tmx", "Tiled map")                                                                             \
    ROW(cqb, writeTmj, "tmj", "Tiled map as JSON")                                                                     \
    ROW(cqb, writeDoctrineParameters, "doctrine.json", "Doctrine parameters")                                          \
    ROW(cqb, writeRuleTable, "md", "Rule, code and test table")                                                        \
    ROW(splat, writeGameLevel, "level.json", "Level for the runtime")                                                  \
    ROW(splat, writeLevelGlb, "level.glb", "Level for an engine, with ink UVs")                                        \
    ROW(splat, writeBakedGlb, "glb", "Level with the ink baked in")                                                    \
    ROW(splat, writeCoverage, "csv", "Coverage after each bomb")                                                       \
    ROW(splat, writeMasks, "png", "Ink masks of all surfaces")                                                         \
    ROW(splat, writeSprites, "sprites.png", "Sprite sheet of seeds")                                                   \
    ROW(splat, writeSpriteNormals, "normals.png", "Normal maps of the sprite sheet")

#define PLAYBENCH_DECLARE_EXPORTER(lab, function, ...)                                                                 \
    namespace playbench::lab {                                                                                         \
    [[nodiscard]] Status function(const Run&, const Sink&);                                                            \
    }
PLAYBENCH_EXPORTERS(PLAYBENCH_DECLARE_EXPORTER)
#undef PLAYBENCH_DECLARE_EXPORTER
