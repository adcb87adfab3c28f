// MIT licence.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Playbench
{
    public sealed class PlaybenchException : Exception
    {
        public readonly Status Status;

        public PlaybenchException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>Owns runs, and releases them when it is disposed. One thread at a time may use it.</summary>
    public sealed class Context : SafeHandle
    {
        public Context() : base(IntPtr.Zero, true) { SetHandle(Native.pb_context_create()); }

        public static string Version => Native.Text(Native.pb_version());
        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Throws unless built-in documents give their pinned hashes.</summary>
        public void SelfTest() => Check(Native.pb_self_test(this));

        /// <summary>The axes, unit and winding of every splat call from now on.</summary>
        public void UseSpace(Space space) => Check(Native.pb_use_space(this, space));

        public Run Load(string json)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(json);
            Check(Native.pb_load(this, bytes, (UIntPtr)bytes.Length, out uint run));
            return new Run(this, run);
        }

        public Run Restore(string saved)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(saved);
            Check(Native.pb_restore(this, bytes, (UIntPtr)bytes.Length, out uint run));
            return new Run(this, run);
        }

        internal void Check(Status status)
        {
            if (status != Status.Ok)
                throw new PlaybenchException(status, Native.Text(Native.pb_error(this)));
        }

        protected override bool ReleaseHandle()
        {
            Native.pb_context_destroy(handle);
            return true;
        }
    }
}
