using System.Globalization;

namespace Lantern.Loading;

/// <summary>Enough to describe classes. System.Text.Json would add more to each start than all the rest of loading.</summary>
internal static class Json
{
    public static string Text(string text) =>
        $"\"{string.Concat(text.Select(each => each is < ' ' or '"' or '\\' ? $"\\u{(int)each:x4}" : each.ToString()))}\"";

    public static string Flag(bool value) => value ? "true" : "false";

    /// <summary>Null for one that is not finite.</summary>
    public static string? Number(double? value) => value is { } number && double.IsFinite(number) ? number.ToString("R", CultureInfo.InvariantCulture) : null;

    public static string List(IEnumerable<string> items) => $"[{string.Join(',', items)}]";

    /// <summary>Members that are null are left out.</summary>
    public static string Object(params (string Key, string? Value)[] members) =>
        $"{{{string.Join(',', members.Where(each => each.Value is not null).Select(each => $"{Text(each.Key)}:{each.Value}"))}}}";
}
