using System.Text;
using Lantern.Interop;

namespace Lantern;

/// <summary>Writes to the game's log and standard error. Any thread.</summary>
public static unsafe class Log
{
    /// <summary>Goes only to the file.</summary>
    public static void Debug(string message) => Write(0, message);

    /// <summary>For what a player or a server's owner may want to know.</summary>
    public static void Info(string message) => Write(1, message);

    /// <summary>For what is wrong, but stops nothing.</summary>
    public static void Warning(string message) => Write(2, message);

    /// <summary>For what has failed. In a TestGame it fails the test.</summary>
    public static void Error(string message) => Write(3, message);

    private static void Write(int level, string message)
    {
        // A script's thread may outlast its engine.
        var log = Native.Api.Log;
        foreach (string line in log == null ? [] : message.Split('\n'))
        {
            byte[] bytes = Encoding.UTF8.GetBytes(line);
            fixed (byte* start = bytes)
                log(level, start, bytes.Length);
        }
    }
}
