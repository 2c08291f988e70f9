// nginx as a foreground process that keeps all its files in a temporary folder.
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { tempFolder } from './program.js';

const INSTALLED = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx';

/**
 * The words that run it. `siteIn(folder)` gives what stands in its http block. It is a single
 * process unless it `reloads`, which takes a master and a worker.
 */
export function nginxCommand(siteIn, { program = INSTALLED, reloads = false } = {}) {
  const folder = tempFolder();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(' ');
  writeFileSync(path.join(folder, 'nginx.conf'), `
    ${process.getuid() === 0 ? 'user root;' : ''}
    daemon off; master_process ${reloads ? 'on' : 'off'}; pid ${folder}/pid; error_log stderr;
    events { worker_connections 4096; }
    http {
      ${temporary}
      ${siteIn(folder)}
    }`);
  return ['prlimit', '--nofile=4096:', program, '-e', 'stderr', '-p', folder, '-c', 'nginx.conf'];
}
