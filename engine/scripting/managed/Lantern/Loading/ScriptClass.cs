using System.ComponentModel;
using System.Reflection;
using Lantern.Interop;

namespace Lantern.Loading;

/// <summary>Reads what one script class declares. src/ReadScriptClasses.cpp takes the description.</summary>
internal sealed class ScriptClass
{
    private const BindingFlags OnInstance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    private readonly Type type;
    private readonly ScriptVersion version;
    private readonly Dictionary<string, string> typesByName = [];

    public ScriptClass(Type type, ScriptVersion version)
    {
        this.type = type;
        this.version = version;
        ConstructorInfo? constructor = type.IsAbstract ? null : type.GetConstructor(OnInstance, [])
            ?? throw new InvalidOperationException($"{type.Name} needs a constructor without parameters, or to be abstract");
        List<MethodInfo> methods = [];
        for (Type each = type; each != GetParent(type); each = each.BaseType!)
            methods.AddRange(each.GetMethods(OnInstance | BindingFlags.DeclaredOnly).OrderBy(method => method.MetadataToken));
        Description = Json.Object(
            ("Name", Json.Text(type.Name)),
            ("Id", Json.Number(version.AddMember(type.Name, constructor))),
            ("Parent", Json.Text(Scripts.GetClassName(GetParent(type)))),
            ("IsAbstract", Json.Flag(type.IsAbstract)),
            ("Formerly", DescribeFormerNames(type)),
            ("Properties", DescribeEach(type.GetProperties(OnInstance | BindingFlags.DeclaredOnly).OrderBy(each => each.MetadataToken), DescribeProperty)),
            ("Functions", DescribeEach(methods, DescribeFunction)),
            ("Overrides", DescribeEach(methods.DistinctBy(each => each.GetBaseDefinition()), DescribeOverride)),
            ("Ticks", DescribeEach(methods.DistinctBy(each => each.GetBaseDefinition()), DescribeTick)));
    }

    public string Description { get; }

    public Dictionary<string, PropertySlot> Properties { get; } = [];

    public Dictionary<string, RemoteRoute> Routes { get; } = [];

    /// <summary>A generic class is none: its overrides count as those of each class that extends it.</summary>
    public static bool IsOne(Type type) => type.IsSubclassOf(typeof(EngineObject)) && !type.IsGenericType;

    public static Type GetParent(Type type) => type.BaseType!.IsGenericType ? GetParent(type.BaseType) : type.BaseType;

    public void Bind(ScriptClass? old)
    {
        foreach ((string name, PropertySlot slot) in Properties)
        {
            slot.Bind(Native.FindMember(type.Name, MemberKind.Property, name));
            IEnumerable<string> names = type.GetProperty(name, OnInstance | BindingFlags.DeclaredOnly)!
                .GetCustomAttributes<FormerlyAttribute>().Select(each => each.Name).Append(name);
            slot.IsNew = !names.Any(each => old?.typesByName.GetValueOrDefault(each) == typesByName[name]);
        }
        foreach ((string name, RemoteRoute route) in Routes)
            route.Described = Native.FindMember(type.Name, MemberKind.Function, name);
    }

    private static string DescribeEach<T>(IEnumerable<T> members, Func<T, string?> describe) =>
        Json.List(members.Select(describe).OfType<string>());

    private static string DescribeFormerNames(MemberInfo member) =>
        Json.List(member.GetCustomAttributes<FormerlyAttribute>().Select(each => Json.Text(each.Name)));

    private static HookAttribute? FindHook(MethodInfo method) =>
        method.IsVirtual ? method.GetBaseDefinition().GetCustomAttribute<HookAttribute>() : null;

    private static string? DescribeOverride(MethodInfo method) =>
        FindHook(method) is { } hook ? Json.Object(("Name", Json.Text(method.Name)), ("Id", Json.Number(hook.Id))) : null;

    private string? DescribeProperty(PropertyInfo property)
    {
        PropertyAttribute? stored = property.GetCustomAttribute<PropertyAttribute>();
        ReplicatedAttribute? replicated = property.GetCustomAttribute<ReplicatedAttribute>();
        if (stored is null && replicated is null)
            return null;
        stored ??= new PropertyAttribute();
        Codec codec = version.Codecs.Find(property.PropertyType);
        Properties[property.Name] = new PropertySlot(codec, replicated is not null);
        typesByName[property.Name] = codec.Description;
        return Json.Object(
            ("Name", Json.Text(property.Name)),
            ("Type", codec.Description),
            ("Comment", Json.Text(property.GetCustomAttribute<DescriptionAttribute>()?.Description ?? "")),
            ("Edit", Json.Flag(stored.Edit)),
            ("Transient", Json.Flag(stored.Transient)),
            ("Weak", Json.Flag(stored.Weak)),
            ("Min", Json.Number(stored.Min)),
            ("Max", Json.Number(stored.Max)),
            ("Formerly", DescribeFormerNames(property)),
            ("Condition", Json.Number((int?)replicated?.Condition)),
            ("Step", Json.Number(replicated?.Step)),
            ("OnChange", replicated?.OnChange is { } handler ? Json.Number(AddFunction(FindMethod(handler, []), [], null)) : null));
    }

    private string? DescribeFunction(MethodInfo method)
    {
        RemoteAttribute? remote = method.GetCustomAttribute<RemoteAttribute>(inherit: false);
        if (remote is null && !method.IsDefined(typeof(FunctionAttribute), inherit: false))
            return null;
        ParameterInfo[] parameters = method.GetParameters();
        Codec[] codecs = [.. parameters.Select(each => version.Codecs.Find(each.ParameterType))];
        Codec? result = method.ReturnType == typeof(void) ? null : version.Codecs.Find(method.ReturnType);
        if (remote is not null)
            Routes[method.Name] = new RemoteRoute(codecs);
        MethodInfo body = remote is null ? method : FindMethod("On" + method.Name, [.. parameters.Select(each => each.ParameterType)]);
        return Json.Object(
            ("Name", Json.Text(method.Name)),
            ("Id", Json.Number(AddFunction(body, codecs, result))),
            ("Parameters", Json.List(parameters.Select(each => Json.Object(("Name", Json.Text(each.Name!)), ("Type", codecs[each.Position].Description))))),
            ("Result", result?.Description),
            ("Target", Json.Number(remote switch { ServerAttribute => 1, ClientAttribute => 2, MulticastAttribute => 3, _ => 0 })),
            ("Unreliable", Json.Flag(remote?.Unreliable ?? false)));
    }

    // Only the engine knows whether a hook that looks like a tick is one.
    private string? DescribeTick(MethodInfo method)
    {
        TickAttribute? tick = method.GetCustomAttribute<TickAttribute>();
        if (tick is null && (FindHook(method) is null || method.ReturnType != typeof(void)
            || method.GetParameters() is not [var only] || only.ParameterType != typeof(float)))
            return null;
        return Json.Object(
            ("Name", Json.Text(method.Name)),
            ("Id", Json.Number(version.AddMember($"{type.Name}.{method.Name} tick", new Ticker(method)))),
            ("IsDeclared", Json.Flag(tick is not null)),
            ("Stage", Json.Number((int?)tick?.Stage)),
            ("Priority", Json.Number(tick?.Priority is null or -1 ? null : tick.Priority)),
            ("Interval", Json.Number(tick?.Interval is null or -1 ? null : tick.Interval)),
            ("After", Json.List((tick?.After ?? []).Select(Json.Text))),
            ("WhilePaused", Json.Flag(tick?.WhilePaused ?? false)),
            ("StartDisabled", Json.Flag(tick?.StartDisabled ?? false)));
    }

    private MethodInfo FindMethod(string name, Type[] parameters) =>
        type.GetMethod(name, OnInstance, parameters) ?? throw new InvalidOperationException($"{type.Name} cannot reach its method {name}");

    // The types are part of the key, so that a caller who holds an older description reaches nothing.
    private int AddFunction(MethodInfo body, Codec[] parameters, Codec? result) =>
        version.AddMember($"{type.Name}.{body.Name}({string.Concat(parameters.Select(each => each.Description))}){result?.Description}", (EngineObject script) =>
        {
            object?[] arguments = [.. parameters.Select(each => each.Read())];
            object? value = body.Invoke(script, BindingFlags.DoNotWrapExceptions, null, arguments, null);
            Wire.Rewind();
            result?.Write(value);
        });
}
