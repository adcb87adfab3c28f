// The types of playbench.h, which explains each field. All are blittable, so a flag is an int. MIT licence.
using System;

namespace Playbench
{
    public enum Status { Ok, BadArgument, BadHandle, WrongKind, BadDocument, Mismatch }
    public enum Kind { Track, Splat, Cqb }

    public struct Info { public double Time; public Kind Kind; public int SimulationVersion, IsOver; }

    public enum StarKind { Normal, Gravity, Split, BlackHole }
    public enum HitType { Tap, Press, Release }
    public enum Flight { Orbit, Hold, Coast }
    public enum Grade { Perfect, Great, Good, Miss }

    public struct Track { public double StartTime, EndTime; public int StarCount, HitCount; }
    public struct Hit { public double Beat, Time; public int Star; public HitType Type; }
    public struct Grades { public int Perfect, Great, Good, Miss; }

    public struct Star
    {
        public double X, Y, Radius, EntryAngle, Sweep;
        public double ArriveBeat, PressBeat, LaunchBeat, ArriveTime, PressTime, LaunchTime;
        public StarKind Kind;
    }

    public struct Satellite
    {
        public double X, Y, TwinX, TwinY, Progress, Beat;
        public int Star;
        public Flight Flight;
        public int HasTwin;
    }

    public struct Score
    {
        public double Points, Accuracy, LastError;
        public int LastHit;
        public Grade LastGrade;
        public int Combo, BestCombo, IsFever;
        public Grades Grades;
    }

    public enum Space { Gltf, Godot, Unity, Unreal }
    public enum Outcome { Painted, FarFromSurface, NoSurface, CutShort, Duplicate }

    public struct Vec3
    {
        public double X, Y, Z;
        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    public struct Shares { public double Team0, Team1, Team2, Team3; }
    public struct Float2 { public float X, Y; }
    public struct Float3 { public float X, Y, Z; }
    public struct Float4 { public float X, Y, Z, W; }

    public struct Bomb
    {
        public double Time;
        public Vec3 At, Normal;
        public double Radius;
        public int Team, HasId;
        public uint Id;
        public int HasSeed;
        public uint Seed;
    }

    public struct Burst { public ulong Hash; public Vec3 At; public uint Id, Seed; public Outcome Outcome; }
    public struct Coverage { public double ScoredArea; public Shares Shares; }
    public struct Underfoot { public double Distance; public Shares Shares; public int Team; }
    public struct Surface { public Vec3 At, Normal; public int IsHit; }
    public struct Level { public Vec3 Low, High; public double TexelSize; public int PageCount, PageSize, HasDriedRim; }
    public struct Vertex { public Float3 Position, Normal; public Float4 Tangent; public Float2 Uv; public int Object; }
    public struct InkChange { public int Page, X, Y, Width, Height; public IntPtr Pixels; }

    public enum SquadTask { Clear, Stack, Move }
    public enum Opening { Open, Kick, Flashbang, C2 }
    public enum SquadAction { None, Open, Throw, Fire, Arrest }
    public enum Call { None, Surrender, GetDown }
    public enum Bearing { Calm, Armed, Shooting, Stunned, Surrendered, Arrested, Down }

    /// <summary>A word of the JSON export, such as a phase or a rule. Equal words may have different pointers.</summary>
    public struct Word
    {
        public IntPtr Pointer;
        public override string ToString() => Native.Text(Pointer);
    }

    public struct Vec2
    {
        public double X, Y;
        public Vec2(double x, double y) { X = x; Y = y; }
    }

    public struct Tile
    {
        public int Column, Row;
        public Tile(int column, int row) { Column = column; Row = row; }
    }

    public struct Building
    {
        public double BodyRadius, SightRange, ViewCone;
        public int Columns, Rows, SquadSize, ActorCount, EventCount, Flashbangs;
    }

    public struct Actor { public Vec2 At, Facing; public Word Phase, Rule; public Bearing Bearing; public int IsLying; }
    public struct Event { public double Time; public Vec2 At; public Word Type, Detail, Rule; public int Actor, Target; }

    public struct Order
    {
        public double Time;
        public Vec2 To;
        public Tile Door;
        public int HasDoor, Member;
        public SquadTask Task;
        public Opening By;
        public int IsUrgent, Interrupts;
    }

    public struct Pose { public Vec2 At, Facing; public int IsDown; }
    public struct Poses { public Pose Point, Second; }
    public struct Contact { public Vec2 At; public int Person; public Bearing Bearing; public int IsLying; public uint SeenBy; }

    public struct Observation
    {
        public Poses Members;
        public IntPtr Contacts, OpenedDoors;
        public int ContactCount, OpenedDoorCount, Flashbangs, HeardBang;
    }

    public struct Intent
    {
        public Vec2 Velocity, Aim, Target, Via;
        public Word Phase, Rule;
        public int HasAim;
        public SquadAction Action;
        public Opening By;
        public int Person;
        public Call Call;
        public int Addressee;
    }

    public struct MemberIntents { public Intent Point, Second; }
    public struct Report { public Word Topic; public int Member, Subject; }
    public struct Ending { public Word Obstacle; public int Order, Member; }
    public struct Intents { public MemberIntents Members; public IntPtr Radio, Endings; public int ReportCount, EndingCount; }
}
