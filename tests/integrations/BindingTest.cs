// mono BindingTest.exe HEADER LAYOUT.c TRACK HASH: plays each lab, and writes C assertions of every struct's layout.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Playbench;

static class BindingTest
{
    static void Expect<T>(T actual, T expected)
    {
        if (!actual.Equals(expected)) throw new Exception($"expected {expected}, not {actual}");
    }

    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
    static string[] Names(string header, string pattern) => Regex.Matches(header, pattern).Cast<Match>().Select(match => match.Groups[1].Value).ToArray();

    static void WriteLayout(string header, TextWriter claims)
    {
        Assembly binding = typeof(Context).Assembly;
        foreach (string name in Names(header, @"typedef struct (\w+) \{"))
        {
            Type type = binding.GetTypes().Single(each => "pb_" + Snake(each.Name) == name);
            GCHandle.Alloc(Array.CreateInstance(type, 1), GCHandleType.Pinned).Free(); // Throws unless it is blittable.
            claims.WriteLine($"_Static_assert(sizeof({name}) == {Marshal.SizeOf(type)}, \"\");");
            foreach (FieldInfo field in type.GetFields())
                claims.WriteLine($"_Static_assert(offsetof({name}, {Snake(field.Name)}) == {Marshal.OffsetOf(type, field.Name)}, \"\");");
        }
        foreach (string name in Names(header, @"PB_API [\w *]+ (pb_\w+)\("))
            Marshal.Prelink(binding.GetType("Playbench.Native").GetMethod(name, BindingFlags.NonPublic | BindingFlags.Static));
    }

    static void PlayTrack(Context context, string json, string hash)
    {
        using (Run track = context.Load(json))
        using (Run whole = track.Copy())
        {
            whole.Finish();
            Expect(whole.Hash().ToString("x16"), hash);
            for (int index = 0; index < 50; index++)
            {
                track.PressButton(track.Hit(index).Time);
                track.ReleaseButton(track.Hit(index).Time);
            }
            Expect(context.Restore(track.Save()).Score().Grades.Perfect, 50);
            Expect(track.Satellite(track.Star(7).ArriveTime + 0.01).Star, 7);
            track.Set("title", "\"별자리\"");
            Expect(track.Document().Contains("별자리"), true);
        }
    }

    static void Paint(Context context)
    {
        context.UseSpace(Space.Unity);
        Run arena = context.Load("{\"kind\": \"splat\", \"randomness\": false}");
        Surface floor = arena.Cast(new Vec3(-6, 2, 6), new Vec3(0, -1, 0));
        Expect(arena.Throw(new Bomb { At = floor.At, Radius = 2, Team = 1 }).At.X, -6.0);
        Expect(Math.Round(arena.Coverage().Shares.Team1 * arena.Coverage().ScoredArea, 1), 12.6);
        Expect(arena.Underfoot(floor.At, 0.3).Team, 1);
        var inked = new int[4];
        foreach (InkChange change in arena.Changes())
            for (int at = 0; at < 4 * change.Width * change.Height; at++)
                inked[at % 4] += Marshal.ReadByte(change.Pixels, at) / 128;
        Expect(inked[1] > 12.5 * 64 * 64 && inked[0] + inked[2] + inked[3] == 0, true);
        Expect(arena.Mesh(arena.Level().PageCount - 1).All(vertex => vertex.Position.X <= 0 && vertex.Tangent.W == -1), true);
    }

    static void Walk(Context context)
    {
        Run squad = context.Load("{\"kind\": \"cqb\", \"map\": [\"########\", \"#......#\", \"#......#\", \"########\"], \"squad\": [{\"at\": [1, 1]}]}");
        Expect(squad.Tiles().Substring(8, 8), "#......#");
        squad.Give(new Order { Task = SquadTask.Move, To = new Vec2(200, 70) });
        var observation = new Observation { ContactCount = 1 };
        observation.Members.Point = new Pose { At = squad.Actor(0).At, Facing = new Vec2(1, 0) };
        var civilians = new[] { new Contact { At = new Vec2(48, 80), Person = 9, SeenBy = 1, IsLying = 1 } };
        Intents intents = squad.Decide(observation, civilians, new Tile[0]);
        Expect(intents.Members.Point.Phase.ToString(), "move");
        for (int tick = 0; tick < 600 && Run.Endings(intents).Length == 0; tick++)
        {
            observation.Members.Point.At.X += intents.Members.Point.Velocity.X / 60;
            observation.Members.Point.At.Y += intents.Members.Point.Velocity.Y / 60;
            intents = squad.Decide(observation, civilians, new Tile[0]);
        }
        Expect(Run.Endings(intents).Single().Obstacle.ToString(), "");
        Expect(Math.Abs(observation.Members.Point.At.X - 200) < 3, true);
        Run replay = context.Load(squad.Document());
        replay.Finish();
        Expect(replay.Hash(), squad.Hash());
    }

    static Status FailureOf(Action call)
    {
        try { call(); return Status.Ok; }
        catch (PlaybenchException failure) { return failure.Status; }
    }

    static void Main(string[] arguments)
    {
        using (var claims = new StreamWriter(arguments[1])) WriteLayout(File.ReadAllText(arguments[0]), claims);
        using (var context = new Context())
        {
            context.SelfTest();
            PlayTrack(context, File.ReadAllText(arguments[2]), arguments[3]);
            Paint(context);
            Walk(context);
            Expect(FailureOf(() => context.Load("{")), Status.BadDocument);
            Run released = context.Load("{\"kind\": \"track\"}");
            released.Dispose();
            Expect(FailureOf(released.Finish), Status.BadHandle);
        }
    }
}
