// The functions of playbench.h. MIT licence.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Playbench
{
    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "playbench";
#endif

        internal static string Text(IntPtr utf8) => Marshal.PtrToStringUTF8(utf8);
        internal static byte[] Terminated(string text) => Encoding.UTF8.GetBytes(text + "\0");

        /// <summary>Copies a list that the runtime lends.</summary>
        internal static T[] Items<T>(IntPtr first, int count) where T : struct
        {
            var items = new T[count];
            long size = Marshal.SizeOf<T>();
            for (int index = 0; index < count; index++)
                items[index] = Marshal.PtrToStructure<T>(new IntPtr(first.ToInt64() + index * size));
            return items;
        }

        [DllImport(Library)] internal static extern IntPtr pb_version();
        [DllImport(Library)] internal static extern IntPtr pb_context_create();
        [DllImport(Library)] internal static extern void pb_context_destroy(IntPtr context);
        [DllImport(Library)] internal static extern IntPtr pb_error(Context context);
        [DllImport(Library)] internal static extern Status pb_self_test(Context context);
        [DllImport(Library)] internal static extern Status pb_use_space(Context context, Space space);
        [DllImport(Library)] internal static extern Status pb_load(Context context, byte[] json, UIntPtr size, out uint run);
        [DllImport(Library)] internal static extern Status pb_restore(Context context, byte[] saved, UIntPtr size, out uint run);

        [DllImport(Library)] internal static extern Status pb_release(Context context, uint run);
        [DllImport(Library)] internal static extern Status pb_set(Context context, uint run, byte[] path, byte[] json);
        [DllImport(Library)] internal static extern Status pb_advance(Context context, uint run, double time);
        [DllImport(Library)] internal static extern Status pb_finish(Context context, uint run);
        [DllImport(Library)] internal static extern Status pb_get_info(Context context, uint run, out Info info);
        [DllImport(Library)] internal static extern Status pb_hash(Context context, uint run, out ulong hash);
        [DllImport(Library)] internal static extern Status pb_copy(Context context, uint run, out uint copy);
        [DllImport(Library)] internal static extern Status pb_save(Context context, uint run, out IntPtr text, IntPtr size);
        [DllImport(Library)] internal static extern Status pb_document(Context context, uint run, out IntPtr json, IntPtr size);
        [DllImport(Library)] internal static extern Status pb_metrics(Context context, uint run, out IntPtr json, IntPtr size);

        [DllImport(Library)] internal static extern Status pb_track_get(Context context, uint run, out Track track);
        [DllImport(Library)] internal static extern Status pb_track_star(Context context, uint run, int index, out Star star);
        [DllImport(Library)] internal static extern Status pb_track_hit(Context context, uint run, int index, out Hit hit);
        [DllImport(Library)] internal static extern Status pb_track_satellite(Context context, uint run, double time, out Satellite satellite);
        [DllImport(Library)] internal static extern Status pb_track_press(Context context, uint run, double time);
        [DllImport(Library)] internal static extern Status pb_track_release(Context context, uint run, double time);
        [DllImport(Library)] internal static extern Status pb_track_score(Context context, uint run, out Score score);

        [DllImport(Library)] internal static extern Status pb_splat_throw(Context context, uint run, ref Bomb bomb, out Burst burst);
        [DllImport(Library)] internal static extern Status pb_splat_coverage(Context context, uint run, out Coverage coverage);
        [DllImport(Library)] internal static extern Status pb_splat_underfoot(Context context, uint run, ref Vec3 at, double radius, out Underfoot underfoot);
        [DllImport(Library)] internal static extern Status pb_splat_cast(Context context, uint run, ref Vec3 from, ref Vec3 direction, out Surface surface);
        [DllImport(Library)] internal static extern Status pb_splat_level(Context context, uint run, out Level level);
        [DllImport(Library)] internal static extern Status pb_splat_mesh(Context context, uint run, int page, out IntPtr vertices, out int count);
        [DllImport(Library)] internal static extern Status pb_splat_changes(Context context, uint run, out IntPtr changes, out int count);

        [DllImport(Library)] internal static extern Status pb_cqb_building(Context context, uint run, out Building building);
        [DllImport(Library)] internal static extern Status pb_cqb_tiles(Context context, uint run, [Out] byte[] letters, UIntPtr size);
        [DllImport(Library)] internal static extern Status pb_cqb_actor(Context context, uint run, int index, out Actor actor);
        [DllImport(Library)] internal static extern Status pb_cqb_event(Context context, uint run, int index, out Event found);
        [DllImport(Library)] internal static extern Status pb_cqb_order(Context context, uint run, ref Order order, out int number);
        [DllImport(Library)] internal static extern Status pb_cqb_decide(Context context, uint run, ref Observation observation, out Intents intents);
    }
}
