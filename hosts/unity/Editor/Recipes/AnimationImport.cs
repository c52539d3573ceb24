using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>Looping clips on an Animation component, which plays the first with no controller.</summary>
    internal static class AnimationImport
    {
        public static void Add(RecipeAnimation[] animations, Transform top, List<Transform> places,
            ImportedAssets assets)
        {
            var clips = Array.ConvertAll(animations, animation =>
            {
                var clip = assets.Add(new AnimationClip { legacy = true, wrapMode = WrapMode.Loop });
                if (animations.Length > 1 && animation.Name != "")
                {
                    clip.name = animation.Name;
                }

                foreach (var channel in animation.Channels)
                {
                    AddCurves(clip, channel, places[channel.Node],
                        AnimationUtility.CalculateTransformPath(places[channel.Node], top));
                }

                return clip;
            });
            var player = top.gameObject.AddComponent<Animation>();
            AnimationUtility.SetAnimationClips(player, clips);
            (player.clip, player.playAutomatically) = (clips[0], true);
        }

        private static void AddCurves(AnimationClip clip, RecipeChannel channel, Transform place, string path)
        {
            var entries = channel.Times.Length * (channel.Interpolation == Interpolation.Cubic ? 3 : 1);
            var count = channel.Values.Length / entries;
            if (channel.Property == NodeProperty.MorphWeights)
            {
                for (var shape = 0; shape < count && place.TryGetComponent(out SkinnedMeshRenderer renderer); shape++)
                {
                    var name = "blendShape." + renderer.sharedMesh.GetBlendShapeName(shape);
                    clip.SetCurve(path, typeof(SkinnedMeshRenderer), name,
                        Curve(channel, shape, count, ModelImport.FullWeight));
                }
                return;
            }
            var property = channel.Property switch
            {
                NodeProperty.Translation => "localPosition.",
                NodeProperty.Rotation => "localRotation.",
                _ => "localScale.",
            };
            if (channel.Property == NodeProperty.Rotation && channel.Interpolation == Interpolation.Linear)
            {
                TakeShortestArcs(channel.Values);
            }

            for (var axis = 0; axis < count; axis++)
            {
                clip.SetCurve(path, typeof(Transform), property + "xyzw"[axis], Curve(channel, axis, count, 1));
            }
        }

        /// <summary>
        /// A quaternion and its negative are one rotation. The slopes between keys need neighbours of one sign.
        /// </summary>
        private static void TakeShortestArcs(float[] values)
        {
            for (var at = 4; at < values.Length; at += 4)
            {
                var dot = 0f;
                for (var part = at; part < at + 4; part++)
                {
                    dot += values[part] * values[part - 4];
                }

                for (var part = at; dot < 0 && part < at + 4; part++)
                {
                    values[part] = -values[part];
                }
            }
        }

        private static AnimationCurve Curve(RecipeChannel channel, int part, int count, float scale)
        {
            var (times, keys) = (channel.Times, new List<Keyframe>());
            float Value(int entry) => scale * channel.Values[entry * count + part];
            float Slope(int from) => from < 0 || from + 1 == times.Length
                ? 0
                : (Value(from + 1) - Value(from)) / (times[from + 1] - times[from]);
            for (var key = 0; key < times.Length; key++)
            {
                if (channel.Interpolation == Interpolation.Cubic)
                {
                    keys.Add(new Keyframe(times[key], Value(3 * key + 1), Value(3 * key), Value(3 * key + 2)));
                }
                else if (channel.Interpolation == Interpolation.Step)
                {
                    keys.Add(new Keyframe(times[key], Value(key), float.PositiveInfinity, float.PositiveInfinity));
                }
                // Each shape of a baked loop is zero at all keys but one.
                else if (key == 0 || key + 1 == times.Length || Slope(key - 1) != 0 || Slope(key) != 0)
                {
                    keys.Add(new Keyframe(times[key], Value(key), Slope(key - 1), Slope(key)));
                }
            }
            return new AnimationCurve(keys.ToArray());
        }
    }
}
