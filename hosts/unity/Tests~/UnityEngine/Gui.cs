using System;
using System.Collections.Generic;
using UnityDouble;
using UnityEngine;

namespace UnityDouble
{
    /// <summary>A control as it was drawn. Its key is its property's path, or else its text.</summary>
    public sealed class Control
    {
        public string Kind, Key, Text, Tooltip;
        public Rect Area;
        public (float Min, float Max) Range;
        public GUIContent[] Choices;
    }

    /// <summary>Records what is drawn, and plays the user.</summary>
    public static class Gui
    {
        internal static readonly List<Control> Drawn = new List<Control>();
        internal static Rect Reserved;
        internal static int Changes;
        private static (string Key, object Value) input;

        internal sealed class Exit : Exception { }

        /// <summary>
        /// Lays out, then draws while the user gives <paramref name="value"/> to the first control with this key.
        /// </summary>
        public static List<Control> Run(Action draw, string key = null, object value = null)
        {
            foreach (var type in new[] { EventType.Layout, EventType.Repaint })
            {
                (Event.current.type, Reserved, Changes, input) = (type, default, 0, type == EventType.Layout
                    ? default
                    : (key, value));
                Drawn.Clear();
                try
                {
                    draw();
                }
                catch (Exit)
                {
                }
            }
            return input.Key == null
                ? new List<Control>(Drawn)
                : throw new InvalidOperationException($"No control is called {key}.");
        }

        internal static Control Draw(string kind, Rect area, GUIContent label, string key = null)
        {
            if (area.height > 0 && input.Key == null && Changes == 0 &&
                (area.y < Reserved.y || area.yMax > Reserved.yMax))
            {
                throw new InvalidOperationException($"\"{label.text}\" is outside the area that was measured.");
            }

            var control =
                new Control
                {
                    Kind = kind,
                    Key = key ?? label.text,
                    Text = label.text,
                    Tooltip = label.tooltip,
                    Area = area
                };
            Drawn.Add(control);
            return control;
        }

        internal static bool Takes(Control control, out object value)
        {
            value = input.Value;
            if (input.Key == null || input.Key != control.Key)
            {
                return false;
            }

            input = default;
            Changes++;
            return true;
        }
    }
}

namespace UnityEngine
{
    public enum EventType { Repaint = 7, Layout = 8 }

    public sealed class Event
    {
        public static Event current { get; } = new Event();
        public EventType type { get; internal set; }
    }

    public sealed class GUIStyle { }

    public class GUIContent
    {
        public static readonly GUIContent none = new GUIContent("");
        public GUIContent(string text) : this(text, "") { }
        public GUIContent(string text, string tooltip) => (this.text, this.tooltip) = (text, tooltip);
        public GUIContent(GUIContent src) : this(src.text, src.tooltip) { }
        public string text { get; }
        public string tooltip { get; }
    }

    public class GUI
    {
        public static bool Button(Rect position, string text) =>
            Gui.Takes(Gui.Draw("Button", position, new GUIContent(text)), out _);
    }

    public class GUILayout
    {
        public static bool Button(string text) => GUI.Button(default, text);
        public static bool Button(GUIContent content) => Button(content.text);
    }

    public class GUIUtility
    {
        public static void ExitGUI() => throw new Gui.Exit();
    }
}
