using System.Reflection;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Text;

namespace Lantern;

/// <summary>
/// The only assembly that stays for the life of the process. Each engine gets a Lantern.dll of its own in a context
/// that can be unloaded, so that what is static there belongs to one engine.
/// </summary>
internal static unsafe class Host
{
    private const int ErrorLevel = 3;
    private static readonly Lock Gate = new();
    private static delegate* unmanaged<int, byte*, int, void> log;
    private static int engines;
    private static bool hasHandler;

    /// <summary>Returns what Unload takes, or zero after logging the cause.</summary>
    [UnmanagedCallersOnly]
    private static nint Load(byte* path, delegate* unmanaged<int, byte*, int, void> logLine, nint native, nint managed)
    {
        var context = new AssemblyLoadContext("Lantern", isCollectible: true);
        lock (Gate)
        {
            log = logLine;
            ++engines;
        }
        try
        {
            LogStrayExceptions();
            Assembly library = context.LoadFromAssemblyPath(Marshal.PtrToStringUTF8((nint)path)!);
            library.GetType("Lantern.Interop.Entry", throwOnError: true)!
                .GetMethod("Start")!
                .Invoke(null, BindingFlags.DoNotWrapExceptions, null, [native, managed], null);
            return GCHandle.ToIntPtr(GCHandle.Alloc(context));
        }
        catch (Exception exception)
        {
            Report(exception.Message);
            Release(context);
            return 0;
        }
    }

    [UnmanagedCallersOnly]
    private static void Unload(nint loaded)
    {
        GCHandle handle = GCHandle.FromIntPtr(loaded);
        Release((AssemblyLoadContext)handle.Target!);
        handle.Free();
    }

    private static void Release(AssemblyLoadContext context)
    {
        context.Unload();
        lock (Gate)
        {
            // The library that the function lies in may go with the last engine.
            if (--engines == 0)
                log = null;
        }
    }

    private static void LogStrayExceptions()
    {
        if (Interlocked.Exchange(ref hasHandler, true))
            return;
        // .NET raises this only when it frees the task, since until then something may still await it.
        TaskScheduler.UnobservedTaskException += (_, failure) =>
            Report($"A script's task that nothing awaited ended with {failure.Exception.InnerException}");
        try
        {
            ExceptionHandling.SetUnhandledExceptionHandler(exception =>
            {
                Report($"A script's thread ended with {exception}");
                return true;
            });
        }
        catch (InvalidOperationException)
        {
            // Another build of this assembly has set it.
        }
    }

    private static void Report(string text)
    {
        lock (Gate)
        {
            foreach (string line in log == null ? [] : text.Split('\n'))
            {
                byte[] bytes = Encoding.UTF8.GetBytes(line);
                fixed (byte* start = bytes)
                    log(ErrorLevel, start, bytes.Length);
            }
        }
    }
}
