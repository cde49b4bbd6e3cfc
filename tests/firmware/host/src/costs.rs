//! Measures instructions, flash and stack, each job in a program of its own.

use anyhow::{Context, Result, ensure};

use crate::elf::Contents;
use crate::inputs::{self, HOSTILE_LEN, SampleType, WINDOW};
use crate::jobs::{JOBS, Job};
use crate::qemu::{CPUS, Cpu, Run};
use crate::report::{Report, in_parallel};
use crate::toolchain::Library;

pub struct Cost {
    pub cpu: &'static Cpu,
    pub sample: SampleType,
    pub job: &'static Job,
    pub counts: Vec<Count>,
    pub flash: u64,
    /// The deepest over every input of every length.
    pub stack: u32,
    pub heavy_routines: usize,
}

/// Instructions a call, for one length.
pub struct Count {
    pub len: usize,
    pub mean: f64,
    pub standard_error: f64,
    pub worst: f64,
}

/// One call, as the firmware reports it.
struct Call {
    instructions: f64,
    stack: u32,
    answer: u32,
}

/// Measures what matches every one of `filters`.
pub fn measure(report: &Report, filters: &[String]) -> Vec<Cost> {
    measure_if(report, |name| {
        filters.iter().all(|text| name.contains(text))
    })
}

/// Measures the jobs whose name, such as `Cortex-M0 i16 jobs::Select`, is wanted.
pub fn measure_if(report: &Report, wants: impl Fn(&str) -> bool) -> Vec<Cost> {
    let mut costs = Vec::new();
    for cpu in CPUS {
        for sample in SampleType::ALL {
            let title = format!("{} {}", cpu.name, sample.name());
            let is_wanted =
                |job: &&Job| job.types.contains(&sample) && wants(&format!("{title} {}", job.path));
            let jobs: Vec<_> = JOBS.iter().filter(is_wanted).collect();
            if jobs.is_empty() {
                continue;
            }
            let meter = Meter::calibrated(cpu, sample);
            let Some(meter) = report.check(
                &format!("{title}: the counter agrees with 1,000 nops"),
                meter,
            ) else {
                continue;
            };
            let measured = in_parallel(&jobs, |job| meter.cost(job).context(job.path));
            let measured: Result<Vec<_>> = measured.into_iter().collect();
            let name = format!("{title}: {} measured jobs answer rightly", jobs.len());
            costs.extend(report.check(&name, measured).into_iter().flatten());
        }
    }
    costs
}

struct Meter {
    cpu: &'static Cpu,
    sample: SampleType,
    library: Library,
    /// What the program costs with a job that does nothing.
    empty_flash: u64,
    empty_instructions: f64,
}

impl Meter {
    fn calibrated(cpu: &'static Cpu, sample: SampleType) -> Result<Self> {
        let library = Library::build(cpu)?;
        let mut meter = Self {
            cpu,
            sample,
            library,
            empty_flash: 0,
            empty_instructions: 0.0,
        };
        let inputs = [&[0_i16][..]; 200];
        let (empty, _, calls) = meter.run("jobs::Empty", &inputs)?;
        let helpers = empty.helpers();
        ensure!(
            helpers.is_empty(),
            "the meter would hide the flash of {helpers:?}"
        );
        (meter.empty_flash, meter.empty_instructions) = (empty.flash, count(0, &calls, &[]).mean);

        let nops = count(0, &meter.run("jobs::ThousandNops", &inputs)?.2, &[]).mean;
        // Calling them takes a few instructions more.
        ensure!((1000.0..1010.0).contains(&nops), "they count as {nops}");
        Ok(meter)
    }

    fn run(&self, job: &str, inputs: &[&[i16]]) -> Result<(Contents, Run, Vec<Call>)> {
        let sample = self.sample.name();
        let name = format!("{sample}_{}", job.replace("::", "_").replace("<_>", ""));
        let program = self.library.link_meter(&name, sample, job)?;
        let mut file = Vec::new();
        inputs
            .iter()
            .for_each(|input| self.sample.encode(input, &mut file));
        let run = self.cpu.run(&program, &file)?;

        let output = run.output()?;
        let words: Vec<_> = output
            .as_chunks()
            .0
            .iter()
            .map(|&word| u32::from_le_bytes(word))
            .collect();
        let call = |&[ticks, stack, answer]: &[u32; 3]| Call {
            instructions: f64::from(ticks) / self.cpu.ticks_per_instruction
                - self.empty_instructions,
            stack,
            answer,
        };
        let calls: Vec<_> = words.as_chunks().0.iter().map(call).collect();
        ensure!(
            calls.len() == inputs.len(),
            "{} of {} calls ran",
            calls.len(),
            inputs.len()
        );
        Ok((Contents::of(&program)?, run, calls))
    }

    fn cost(&self, job: &'static Job) -> Result<Cost> {
        let (contents, calls, counts) = if job.is_window() {
            self.stream(job)?
        } else {
            self.batches(job)?
        };
        Ok(Cost {
            cpu: self.cpu,
            sample: self.sample,
            job,
            counts,
            flash: contents.flash - self.empty_flash,
            stack: calls.iter().map(|call| call.stack).max().unwrap_or(0),
            heavy_routines: contents.float_routines().len() + contents.wide_routines().len(),
        })
    }

    fn batches(&self, job: &Job) -> Result<(Contents, Vec<Call>, Vec<Count>)> {
        let lengths = job.lengths_for(self.sample);
        let sets: Vec<_> = lengths.iter().map(|&len| inputs::of_length(len)).collect();
        let hostile = inputs::of_length(HOSTILE_LEN);
        let batches = sets
            .iter()
            .flat_map(|set| [&set.typical, &set.awkward])
            .flatten();
        let batches: Vec<_> = batches
            .chain(hostile.awkward.iter().filter(|_| job.takes_any_length()))
            .map(Vec::as_slice)
            .collect();
        let (contents, run, calls) = self.run(job.path, &batches)?;
        ensure!(
            !job.bisects || run.entered("bisection")?,
            "no input took the worst-case path"
        );
        self.check_answers(job, batches.into_iter(), &calls)?;

        let mut rest = &calls[..];
        let mut take = |count: usize| rest.split_off(..count).unwrap_or_default();
        let counts = lengths.iter().zip(&sets);
        let counts = counts
            .map(|(&len, set)| count(len, take(set.typical.len()), take(set.awkward.len())))
            .collect();
        Ok((contents, calls, counts))
    }

    fn stream(&self, job: &Job) -> Result<(Contents, Vec<Call>, Vec<Count>)> {
        let inputs = inputs::of_length(255);
        let typical = inputs.typical[..16].concat();
        let stream = [&typical[..], &inputs.awkward.concat()].concat();
        let (contents, _, calls) = self.run(
            &format!("{}<_>", job.path),
            &stream.chunks(1).collect::<Vec<_>>(),
        )?;
        let (full, awkward) = calls[WINDOW - 1..].split_at(typical.len() - (WINDOW - 1));
        self.check_answers(job, stream.windows(WINDOW), &calls[WINDOW - 1..])?;
        let counts = vec![count(WINDOW, full, awkward)];
        Ok((contents, calls, counts))
    }

    fn check_answers<'a>(
        &self,
        job: &Job,
        inputs: impl Iterator<Item = &'a [i16]>,
        calls: &[Call],
    ) -> Result<()> {
        let Some(answer) = job.answer else {
            return Ok(());
        };
        for (index, (input, call)) in inputs.zip(calls).enumerate() {
            let wanted = answer(input[input.len() - 1].into(), &inputs::sorted(input));
            let is_right = self.sample.matches(call.answer, wanted);
            ensure!(
                is_right,
                "call {index} gave {:#x} for {wanted} counts",
                call.answer
            );
        }
        Ok(())
    }
}

fn count(len: usize, typical: &[Call], awkward: &[Call]) -> Count {
    let calls = typical.len() as f64;
    let mean = typical.iter().map(|call| call.instructions).sum::<f64>() / calls;
    let squares: f64 = typical
        .iter()
        .map(|call| (call.instructions - mean).powi(2))
        .sum();
    let worst = typical
        .iter()
        .chain(awkward)
        .map(|call| call.instructions)
        .fold(0.0, f64::max);
    Count {
        len,
        mean,
        standard_error: squares.sqrt() / calls,
        worst,
    }
}
