"""The vocabulary in which scenario keys are declared, read and complained about.

A table of a scenario file is an attrs class whose annotations say what each key may hold. This
package imports only `events` and the engine, so that conditions and systems can declare their own.
"""
