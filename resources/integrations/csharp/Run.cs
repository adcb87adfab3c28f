// MIT licence.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Playbench
{
    /// <summary>A document in play. A call that fails throws a PlaybenchException and changes nothing.</summary>
    public sealed class Run : IDisposable
    {
        readonly Context context;
        readonly uint run;

        internal Run(Context context, uint run) { this.context = context; this.run = run; }

        void Check(Status status) => context.Check(status);

        public void Dispose() { if (!context.IsClosed) Native.pb_release(context, run); }
        public void Set(string path, string json) => Check(Native.pb_set(context, run, Native.Terminated(path), Native.Terminated(json)));
        public void Advance(double time) => Check(Native.pb_advance(context, run, time));
        public void Finish() => Check(Native.pb_finish(context, run));
        public Info Info() { Check(Native.pb_get_info(context, run, out Info info)); return info; }
        public ulong Hash() { Check(Native.pb_hash(context, run, out ulong hash)); return hash; }
        public Run Copy() { Check(Native.pb_copy(context, run, out uint copy)); return new Run(context, copy); }
        public string Save() { Check(Native.pb_save(context, run, out IntPtr text, IntPtr.Zero)); return Native.Text(text); }
        public string Document() { Check(Native.pb_document(context, run, out IntPtr json, IntPtr.Zero)); return Native.Text(json); }
        public string Metrics() { Check(Native.pb_metrics(context, run, out IntPtr json, IntPtr.Zero)); return Native.Text(json); }

        // Tracks.
        public Track Track() { Check(Native.pb_track_get(context, run, out Track track)); return track; }
        public Star Star(int index) { Check(Native.pb_track_star(context, run, index, out Star star)); return star; }
        public Hit Hit(int index) { Check(Native.pb_track_hit(context, run, index, out Hit hit)); return hit; }
        public Satellite Satellite(double time) { Check(Native.pb_track_satellite(context, run, time, out Satellite found)); return found; }
        public void PressButton(double time) => Check(Native.pb_track_press(context, run, time));
        public void ReleaseButton(double time) => Check(Native.pb_track_release(context, run, time));
        public Score Score() { Check(Native.pb_track_score(context, run, out Score score)); return score; }

        // Splats.
        public Burst Throw(Bomb bomb) { Check(Native.pb_splat_throw(context, run, ref bomb, out Burst burst)); return burst; }
        public Coverage Coverage() { Check(Native.pb_splat_coverage(context, run, out Coverage coverage)); return coverage; }
        public Underfoot Underfoot(Vec3 at, double radius) { Check(Native.pb_splat_underfoot(context, run, ref at, radius, out Underfoot found)); return found; }
        public Surface Cast(Vec3 from, Vec3 direction) { Check(Native.pb_splat_cast(context, run, ref from, ref direction, out Surface found)); return found; }
        public Level Level() { Check(Native.pb_splat_level(context, run, out Level level)); return level; }

        public Vertex[] Mesh(int page)
        {
            Check(Native.pb_splat_mesh(context, run, page, out IntPtr vertices, out int count));
            return Native.Items<Vertex>(vertices, count);
        }

        /// <summary>The pixels are valid until the next call of this.</summary>
        public InkChange[] Changes()
        {
            Check(Native.pb_splat_changes(context, run, out IntPtr changes, out int count));
            return Native.Items<InkChange>(changes, count);
        }

        // CQB.
        public Building Building() { Check(Native.pb_cqb_building(context, run, out Building building)); return building; }
        public Actor Actor(int index) { Check(Native.pb_cqb_actor(context, run, index, out Actor actor)); return actor; }
        public Event Event(int index) { Check(Native.pb_cqb_event(context, run, index, out Event found)); return found; }
        public int Give(Order order) { Check(Native.pb_cqb_order(context, run, ref order, out int number)); return number; }

        /// <summary>The map row after row, a letter a tile.</summary>
        public string Tiles()
        {
            Building building = Building();
            var letters = new byte[building.Columns * building.Rows];
            Check(Native.pb_cqb_tiles(context, run, letters, (UIntPtr)letters.Length));
            return Encoding.ASCII.GetString(letters);
        }

        /// <summary>One tick in the game's own world. The observation's counts say how much of each array is in use.</summary>
        public Intents Decide(Observation observation, Contact[] contacts, Tile[] openedDoors)
        {
            if (observation.ContactCount > contacts.Length || observation.OpenedDoorCount > openedDoors.Length)
                throw new ArgumentException("a count is larger than its array");
            GCHandle pinnedContacts = GCHandle.Alloc(contacts, GCHandleType.Pinned);
            GCHandle pinnedDoors = GCHandle.Alloc(openedDoors, GCHandleType.Pinned);
            try
            {
                observation.Contacts = pinnedContacts.AddrOfPinnedObject();
                observation.OpenedDoors = pinnedDoors.AddrOfPinnedObject();
                Check(Native.pb_cqb_decide(context, run, ref observation, out Intents intents));
                return intents;
            }
            finally
            {
                pinnedContacts.Free();
                pinnedDoors.Free();
            }
        }

        /// <summary>These two read the intents of the latest Decide.</summary>
        public static Report[] Radio(Intents intents) => Native.Items<Report>(intents.Radio, intents.ReportCount);
        public static Ending[] Endings(Intents intents) => Native.Items<Ending>(intents.Endings, intents.EndingCount);
    }
}
